//===- Banish.cpp - Values with no hope of a register ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where hundreds of values are live across hundreds of blocks, their spans
// would take time and memory that grow with the product. Nearly all of them end
// up in memory anyway. So of the long values whose few references are as cold
// as any place for a reload, only a few for each register stay in the running.
// The rest get spans at their references alone.
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include <queue>

using namespace llvm;
using namespace llvm::coloring;

/// Whether a store or a reload can go beside the reference, and would be hardly
/// cheaper anywhere else.
static bool isCheapInMemory(const MachineModel &M, const Reference &Ref) {
  Slot At = Ref.Instr * SlotsPerInstr + UseSlot;
  const FunctionSlots::Block &B = M.Slots.blockAt(At);
  if (Ref.InStackMap || Ref.InImplicitDef ||
      (Ref.Writes ? At >= B.EarlyTail : At > B.Tail))
    return false;
  const MachineLoop *Loop = M.Loops.getLoopFor(B.MBB);
  return !Loop ||
         M.Runs[B.MBB->getNumber()] <=
             weights::BanishedShare * M.Runs[Loop->getHeader()->getNumber()];
}

static bool isCandidate(const MachineModel &M, ValueId Id, int Limit) {
  Register Reg = M.Origins[Id].Reg;
  ArrayRef<Reference> Refs = M.Refs.of(Reg);
  const MachineBasicBlock *First =
      M.Slots.blockAt(Refs.front().Instr * SlotsPerInstr).MBB;
  const MachineBasicBlock *Last =
      M.Slots.blockAt(Refs.back().Instr * SlotsPerInstr).MBB;
  ArrayRef<int> Peaks = M.Pressure[M.palette(Id).BankId];
  // A tuple that is built in parts would be stored and reloaded for each.
  auto AddsPart = [](const MachineOperand &MO) {
    return MO.readsReg() && !MO.isTied();
  };
  return Refs.size() <= weights::BanishedReferences &&
         std::max(Peaks[First->getNumber()], Peaks[Last->getNumber()]) >
             2 * Limit &&
         M.LIS.getInterval(Reg).getSize() >=
             weights::BanishedLength * SlotIndex::InstrDist &&
         none_of(M.MRI.def_operands(Reg), AddsPart) &&
         all_of(Refs,
                [&](const Reference &Ref) { return isCheapInMemory(M, Ref); });
}

static void banishFromBank(MachineModel &M, unsigned BankId) {
  int Limit =
      weights::CandidatesPerColor * popcount(M.Registers.Banks[BankId].All);
  if (*max_element(M.Pressure[BankId]) <= 2 * Limit)
    return;
  std::vector<std::tuple<SlotIndex, SlotIndex, ValueId>> Candidates;
  for (ValueId Id = 0; Id != M.Origins.size(); ++Id)
    if (M.palette(Id).BankId == BankId && isCandidate(M, Id, Limit)) {
      const LiveInterval &Live = M.LIS.getInterval(M.Origins[Id].Reg);
      Candidates.emplace_back(Live.beginIndex(), Live.endIndex(), Id);
    }
  sort(Candidates);

  std::priority_queue<SlotIndex, std::vector<SlotIndex>, std::greater<>> Ends;
  for (auto [Begin, End, Id] : Candidates) {
    while (!Ends.empty() && Ends.top() <= Begin)
      Ends.pop();
    if (int(Ends.size()) < Limit)
      Ends.push(End);
    else
      M.Origins[Id].IsBanished = true;
  }
}

void coloring::banishHopeless(MachineModel &M) {
  if (M.Enabled.has(Improvement::Pressure))
    for (unsigned BankId = 0; BankId != M.Pressure.size(); ++BankId)
      banishFromBank(M, BankId);
}
