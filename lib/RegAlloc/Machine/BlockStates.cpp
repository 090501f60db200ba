//===- BlockStates.cpp - The blocks, as one value sees them ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/BlockStates.h"

using namespace llvm;
using namespace llvm::coloring;
using Block = FunctionSlots::Block;

BlockStates::BlockStates(const MachineModel &M) : M(M), Blocks(M.MF.size()) {
  for (auto [MBB, B] : zip(M.MF, Blocks)) {
    static_cast<Block &>(B) = M.Slots.block(&MBB);
    B.IsEarlyTarget = MBB.isEHPad() || MBB.isInlineAsmBrIndirectTarget();
    B.IsBranchTarget = !MBB.pred_empty() && !B.IsEarlyTarget;
    for (const MachineBasicBlock *Pred : MBB.predecessors()) {
      const Block &Source = M.Slots.block(Pred);
      BlockState *From = &at(Source.Begin);
      bool IsPlain =
          !B.IsEarlyTarget && M.isFrameless(Pred) == M.isFrameless(&MBB);
      if (IsPlain && MBB.pred_size() == 1)
        B.Entries.push_back({From, site(B), B.Begin});
      else if (IsPlain && Pred->succ_size() == 1 && Source.PlainTerminators)
        B.Entries.push_back({From, M.site(Pred), Source.End - 1});
      else
        B.Entries.push_back({From, Nowhere, B.Begin});
      B.HasFixedEntry |= B.Entries.back().Host == Nowhere;
      B.IsBranchTarget &= IsPlain;
      B.IsColder |= M.weight(Pred) > weights::MuchHotter * weight(B);
    }
    B.IsCase = MBB.pred_size() == 1 && MBB.succ_size() == 1 &&
               B.IsBranchTarget && B.Entries.front().From < &B &&
               (*MBB.pred_begin())->succ_size() >= weights::HugeSwitch &&
               !MBB.hasEHPadSuccessor() && !MBB.mayHaveInlineAsmBr();
  }
}

ArrayRef<BlockState *> BlockStates::markLive(ValueId Id) {
  LiveIns.clear();
  for (const LiveRange::Segment &S : M.LIS.getInterval(M.Origins[Id].Reg)) {
    auto [Begin, End] = M.Slots.range(S.start, S.end);
    if (Begin < End)
      for (BlockState *B = &at(Begin), *Last = &at(End - 1); B <= Last; ++B)
        if (B->Begin >= Begin)
          LiveIns.push_back(B);
  }
  for (BlockState *B : LiveIns) {
    B->LiveIn = Id;
    for (auto [From, Host, At] : B->Entries) {
      if (std::exchange(From->LiveOut, Id) == Id)
        From->Forks = Id;
      if (Host != Nowhere)
        continue;
      From->FixedExit = Id;
      if (!B->IsBranchTarget ||
          weight(*B) > weights::MuchHotter * weight(*From))
        From->HotExit = Id;
      if (B->IsEarlyTarget)
        From->EarlyExit = Id;
    }
  }
  return LiveIns;
}
