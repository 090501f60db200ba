//===- BlockWeights.cpp - How often each block runs -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"

using namespace llvm;
using namespace llvm::coloring;

/// Such a machine has short forms for copies and for saving a register, and
/// none for reaching into the frame. Its tables give no instruction a length;
/// the last is asked because pseudo-instructions come first.
static bool hasVariableLengths(const MachineModel &M) {
  return !M.TII.get(M.TII.getNumOpcodes() - 1).getSize();
}

void coloring::weighBlocks(MachineModel &M) {
  double Size =
      M.MF.getFunction().hasOptSize() ? weights::SizeWhenSmall : weights::Size;
  double Total = 0;
  for (const MachineBasicBlock &MBB : M.MF) {
    const FunctionSlots::Block &B = M.Slots.block(&MBB);
    Total += (M.Runs[MBB.getNumber()] + Size) * (B.End - B.Begin);
  }
  // Scale so that even a move in every slot stays far below Infinite.
  M.RunCost = double(Infinite >> 6) / Total;
  M.SizeCost = M.RunCost * Size;
  double MemorySize = hasVariableLengths(M) ? weights::LongForm : 1;
  for (const MachineBasicBlock &MBB : M.MF)
    M.P.Sites.push_back({M.Slots.block(&MBB).End, M.price(&MBB, 1, 1),
                         M.price(&MBB, weights::MemoryOp, MemorySize)});
}

void coloring::weighFrame(MachineModel &M, const MachineBasicBlock &Save) {
  M.Prologue = &Save;
  M.P.FrameWeight = M.weight(&Save);
  M.P.SaveCost =
      M.price(&Save, 2 * weights::MemoryOp, hasVariableLengths(M) ? 1 : 2);
}
