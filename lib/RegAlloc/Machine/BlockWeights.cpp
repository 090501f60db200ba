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
  // Every instruction also takes space, however seldom it runs.
  double SizeCost = M.MF.getFunction().hasOptSize() ? 16 : 1.0 / 256;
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
  M.BlockWeights.resize(M.MF.getNumBlockIDs());
  for (const MachineBasicBlock &MBB : M.MF)
    M.BlockWeights[MBB.getNumber()] = 1 + Cost(Runs(MBB) * Scale);
}
