//===- R0RegisterInfo.h - Registers -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0REGISTERINFO_H
#define R0_LIB_TARGET_R0_R0REGISTERINFO_H

#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

#define GET_REGINFO_HEADER
#include "R0GenRegisterInfo.inc"

namespace llvm {

/// How many registers, from the start of the allocation order, may be used.
unsigned getR0AllocatableRegisterLimit();

namespace R0 {
/// Whether the machine lacks it, or -ffixed-rN has taken it.
bool isUnavailable(const MachineFunction &MF, MCRegister Reg);
/// The two highest callee-saved registers that are available: usually fp and
/// r27. If there are too few, the prologue reports it.
MCRegister getFramePointer(const MachineFunction &MF);
MCRegister getBasePointer(const MachineFunction &MF);
} // namespace R0

class R0RegisterInfo final : public R0GenRegisterInfo {
public:
  R0RegisterInfo() : R0GenRegisterInfo(R0::RA) {}

  const MCPhysReg *getCalleeSavedRegs(const MachineFunction *) const override;
  const uint32_t *getCallPreservedMask(const MachineFunction &,
                                       CallingConv::ID) const override;
  /// Unlike a call, a tail call leaves ra as it is.
  const uint32_t *getTailCallPreservedMask() const;
  ArrayRef<MCPhysReg>
  getIntraCallClobberedRegs(const MachineFunction *MF) const override;
  BitVector getReservedRegs(const MachineFunction &MF) const override;
  bool isAsmClobberable(const MachineFunction &MF,
                        MCRegister Reg) const override;
  Register getFrameRegister(const MachineFunction &MF) const override;

  const TargetRegisterClass *getPointerRegClass(const MachineFunction &,
                                                unsigned) const override {
    return &R0::GPRRegClass;
  }
  const TargetRegisterClass *
  getLargestLegalSuperClass(const TargetRegisterClass *,
                            const MachineFunction &) const override {
    return &R0::GPRRegClass;
  }

  unsigned getCSRFirstUseCost() const override;

  bool requiresRegisterScavenging(const MachineFunction &) const override {
    return true;
  }
  bool requiresFrameIndexScavenging(const MachineFunction &) const override {
    return true;
  }
  bool eliminateFrameIndex(MachineBasicBlock::iterator MI, int SPAdjustment,
                           unsigned OpNo, RegScavenger *) const override;
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0REGISTERINFO_H
