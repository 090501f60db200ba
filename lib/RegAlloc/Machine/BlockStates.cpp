//===- BlockStates.cpp - The blocks, as one value sees them ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/BlockStates.h"

using namespace llvm;
using namespace llvm::coloring;
using Block = FunctionSlots::Block;

BlockStates::BlockStates(MachineModel &M) : M(M), Blocks(M.MF.size()) {
  Problem &P = M.P;
  for (auto [MBB, B] : zip(M.MF, Blocks)) {
    static_cast<Block &>(B) = M.Slots.block(&MBB);
    B.Weight = M.weight(&MBB);
    P.Sites.push_back({B.Weight, MemoryOpCost * B.Weight});
    if (M.isFrameless(&MBB))
      P.Sites.back().MemoryCost += 4 * MemoryOpCost * M.weight(&M.MF.front());
    P.Weights.resize(B.End / SlotsPerInstr, B.Weight);

    B.IsEarlyTarget = MBB.isEHPad() || MBB.isInlineAsmBrIndirectTarget();
    B.IsInland = !MBB.pred_empty() && !B.IsEarlyTarget;
    for (const MachineBasicBlock *Pred : MBB.predecessors()) {
      const Block &Source = M.Slots.block(Pred);
      BlockState *From = &at(Source.Begin);
      bool IsPlain =
          !B.IsEarlyTarget && M.isFrameless(Pred) == M.isFrameless(&MBB);
      if (IsPlain && MBB.pred_size() == 1)
        B.Entries.push_back({From, site(B), B.Begin});
      else if (IsPlain && Pred->succ_size() == 1 && Source.PlainTerminators)
        B.Entries.push_back({From, site(*From), Source.End - 1});
      else
        B.Entries.push_back({From, Nowhere, B.Begin});
      B.HasFixedEntry |= B.Entries.back().Host == Nowhere;
      B.IsInland &= IsPlain;
      B.IsColder |= M.weight(Pred) > 2 * B.Weight;
    }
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
      if (!B->IsInland || B->Weight > 2 * From->Weight)
        From->HotExit = Id;
      if (B->IsEarlyTarget)
        From->EarlyExit = Id;
    }
  }
  return LiveIns;
}
