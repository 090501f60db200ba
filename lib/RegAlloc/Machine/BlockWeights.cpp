//===- BlockWeights.cpp - How often each block runs -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"

using namespace llvm;
using namespace llvm::coloring;

void coloring::weighBlocks(MachineModel &M) {
  double SizeCost =
      M.MF.getFunction().hasOptSize() ? weights::SizeWhenSmall : weights::Size;
  auto Runs = [&](const MachineBasicBlock &MBB) {
    return M.Frequencies.getBlockFreqRelativeToEntryBlock(&MBB) + SizeCost;
  };
  double Total = 0;
  for (const MachineBasicBlock &MBB : M.MF) {
    const FunctionSlots::Block &B = M.Slots.block(&MBB);
    Total += Runs(MBB) * (B.End - B.Begin);
  }
  // Scale so that even a move in every slot stays far below Infinite.
  double Scale = double(Infinite >> 6) / Total;
  for (const MachineBasicBlock &MBB : M.MF) {
    Cost Weight = 1 + Cost(Runs(MBB) * Scale);
    M.P.Sites.push_back(
        {M.Slots.block(&MBB).End, Weight, weights::MemoryOp * Weight});
  }
}
