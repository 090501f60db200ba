//===- BlockWeights.cpp - How often each block runs -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::coloring;

/// Such a machine has short forms for copies and for saving a register, and
/// none for reaching into the frame. Its tables give no instruction a length;
/// the last is asked because pseudo-instructions come first.
static bool hasVariableLengths(const MachineModel &M) {
  return !M.TII.get(M.TII.getNumOpcodes() - 1).getSize();
}

/// How many instructions it takes to save one more register. No hook says so.
static double instructionsPerSave(const MachineModel &M) {
  const Triple &Target = M.MF.getTarget().getTargetTriple();
  if (Target.isARM() || Target.isThumb() || Target.isSystemZ())
    return 0;
  return Target.isAArch64() ? 0.5 : 1;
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
  double Instructions = 2 * instructionsPerSave(M);
  M.P.SaveCost = M.price(&Save, Instructions + 2 * weights::FoldedAccess,
                         hasVariableLengths(M) ? 1 : Instructions);
}
