//===- R0FrameLowering.h - Stack frames -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// From high addresses to low:
//
//   arguments on the stack
//   ----------------------------  sp on entry
//   a variadic function's unnamed register arguments
//   ----------------------------  fp, if there is one
//   ra, fp and other saved registers
//   ----------------------------  any gap for alignment
//   locals and spills
//   ----------------------------  the base pointer, if there is one
//   what alloca makes
//   arguments for callees
//   ----------------------------  sp
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0FRAMELOWERING_H
#define R0_LIB_TARGET_R0_R0FRAMELOWERING_H

#include "llvm/CodeGen/TargetFrameLowering.h"

namespace llvm {

class R0FrameLowering final : public TargetFrameLowering {
public:
  R0FrameLowering()
      : TargetFrameLowering(StackGrowsDown, Align(8), /*LAO=*/0, Align(8)) {}

  bool hasFP(const MachineFunction &MF) const override;
  bool hasReservedCallFrame(const MachineFunction &MF) const override;
  /// Whether locals are at no fixed distance from either sp or fp.
  bool hasBasePointer(const MachineFunction &MF) const;
  bool enableShrinkWrapping(const MachineFunction &MF) const override;
  /// -enable-ipra would otherwise have a local function save nothing: neither
  /// its own ra, nor its caller's fp and base pointer.
  bool isProfitableForNoCSROpt(const Function &) const override {
    return false;
  }

  void determineCalleeSaves(MachineFunction &MF, BitVector &Saved,
                            RegScavenger *RS) const override;
  void processFunctionBeforeFrameFinalized(MachineFunction &MF,
                                           RegScavenger *RS) const override;
  StackOffset getFrameIndexReference(const MachineFunction &MF, int Slot,
                                     Register &Base) const override;

  void emitPrologue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  void emitEpilogue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  void resetCFIToInitialState(MachineBasicBlock &MBB) const override;
  MachineBasicBlock::iterator
  eliminateCallFramePseudoInstr(MachineFunction &MF, MachineBasicBlock &MBB,
                                MachineBasicBlock::iterator MI) const override;

  // The prologue and the epilogue do these, between their two moves of sp.
  bool spillCalleeSavedRegisters(MachineBasicBlock &,
                                 MachineBasicBlock::iterator,
                                 ArrayRef<CalleeSavedInfo>,
                                 const TargetRegisterInfo *) const override {
    return true;
  }
  bool restoreCalleeSavedRegisters(MachineBasicBlock &,
                                   MachineBasicBlock::iterator,
                                   MutableArrayRef<CalleeSavedInfo>,
                                   const TargetRegisterInfo *) const override {
    return true;
  }
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0FRAMELOWERING_H
