//===- BlockWeights.cpp - How often each block runs -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "r0/RegAllocColoring.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/Target/TargetMachine.h"
#include <atomic>

using namespace llvm;
using namespace llvm::coloring;

/// Such a machine has short forms for copies and for saving a register, and
/// none for reaching into the frame. Its tables give no instruction a length;
/// the last is asked because pseudo-instructions come first.
static bool hasVariableLengths(const MachineModel &M) {
  return !M.TII.get(M.TII.getNumOpcodes() - 1).getSize();
}

namespace {

/// How a target makes its frames, which no hook says.
struct FrameStyle {
  /// To save and restore one more register.
  double Instructions = 2, Accesses = 2;
  /// Whether saves and calls move the stack pointer without further code.
  bool Pushes = false;
  /// To make room for stack slots, and to give it back.
  int SetUp = weights::MoveStackPointer;
};

} // namespace

static FrameStyle findFrameStyle(const Triple &Target) {
  if (Target.isARM() || Target.isThumb())
    return {0, 2, true};
  if (Target.isSystemZ())
    return {0, 2};
  if (Target.isAArch64())
    return {1, 2};
  if (Target.getArch() == Triple::hexagon)
    return {1, 1};
  // It saves bytes and mostly spills words, through a frame pointer.
  if (Target.getArch() == Triple::avr)
    return {1, 1, true, 14};
  return {};
}

static std::atomic<unsigned> ReloadDelay;

void llvm::setColoringReloadDelay(unsigned Cycles) { ReloadDelay = Cycles; }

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
  double MemoryRuns =
      weights::MemoryOp +
      weights::Stalling * std::min<unsigned>(ReloadDelay, weights::MaxDelay);
  double MemorySize = hasVariableLengths(M) ? weights::LongForm : 1;
  for (const MachineBasicBlock &MBB : M.MF)
    M.P.Sites.push_back({M.Slots.block(&MBB).End, M.price(&MBB, 1, 1),
                         M.price(&MBB, MemoryRuns, MemorySize)});
}

void coloring::weighFrame(MachineModel &M, const MachineBasicBlock &Save) {
  M.Prologue = &Save;
  FrameStyle Style = findFrameStyle(M.MF.getTarget().getTargetTriple());
  M.P.SaveCost = M.price(&Save, Style.Instructions + Style.Accesses,
                         hasVariableLengths(M) ? 1 : Style.Instructions);
  M.P.SetUpCost = Style.SetUp * M.weight(&Save);
  M.P.SavesNeedSetUp = !Style.Pushes;
  const MachineFrameInfo &Frame = M.MF.getFrameInfo();
  M.P.IsSetUp = Style.Pushes ? Frame.getObjectIndexEnd() != 0
                             : Frame.adjustsStack() || Frame.hasStackObjects();
}
