//===- R0Immediates.h - Immediate fields and fixups -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_MCTARGETDESC_R0IMMEDIATES_H
#define R0_LIB_TARGET_R0_MCTARGETDESC_R0IMMEDIATES_H

#include "llvm/MC/MCFixup.h"
#include "llvm/MC/MCInstrDesc.h"
#include "llvm/Support/MathExtras.h"

namespace llvm::R0 {

enum OperandType : unsigned {
  OPERAND_SIMM16 = MCOI::OPERAND_FIRST_TARGET,
  OPERAND_UIMM16,
  OPERAND_UIMM6,
  OPERAND_UIMM5,
  OPERAND_LOW16,
  OPERAND_HIGH16,
  OPERAND_LABEL16,
  OPERAND_LABEL26,
};

enum Fixups : unsigned {
  // These four have no relocation: the assembler must resolve them.
  fixup_r0_simm16 = FirstTargetFixupKind,
  fixup_r0_uimm16,
  fixup_r0_uimm6,
  fixup_r0_uimm5,
  fixup_r0_hi16,
  fixup_r0_lo16,
  fixup_r0_branch16,
  fixup_r0_jump26,
  // Stores nothing, and checks that its value is a multiple of 4.
  fixup_r0_aligned,
  fixup_r0_end,
  NumTargetFixupKinds = fixup_r0_end - FirstTargetFixupKind
};

/// How a value is stored in the low bits of an instruction.
struct ImmediateField {
  unsigned Bits;
  bool IsSigned;
  /// Low bits of the value that must be zero, and are not stored.
  unsigned Shift;
  /// For a value that is not known yet.
  unsigned Fixup;

  constexpr int64_t getMin() const {
    return IsSigned ? -(int64_t(1) << (Bits + Shift - 1)) : 0;
  }
  constexpr int64_t getMax() const {
    return getMin() + (((int64_t(1) << Bits) - 1) << Shift);
  }
  constexpr bool fits(int64_t Value) const {
    return Value >= getMin() && Value <= getMax() && Value % (1 << Shift) == 0;
  }
  uint32_t encode(int64_t Value) const {
    return Value >> Shift & maskTrailingOnes<uint32_t>(Bits);
  }
  int64_t decode(uint32_t Field) const {
    return (IsSigned ? SignExtend64(Field, Bits) : int64_t(Field)) *
           (1 << Shift);
  }
};

constexpr ImmediateField getImmediateField(OperandType Type) {
  switch (Type) {
  case OPERAND_SIMM16:
  case OPERAND_LOW16:
    return {16, true, 0, fixup_r0_simm16};
  case OPERAND_UIMM16:
  case OPERAND_HIGH16:
    return {16, false, 0, fixup_r0_uimm16};
  case OPERAND_UIMM6:
    return {6, false, 0, fixup_r0_uimm6};
  case OPERAND_UIMM5:
    return {5, false, 0, fixup_r0_uimm5};
  case OPERAND_LABEL16:
    return {16, true, 2, fixup_r0_branch16};
  case OPERAND_LABEL26:
    return {26, true, 2, fixup_r0_jump26};
  }
  llvm_unreachable("not an immediate operand");
}

} // namespace llvm::R0

#endif // R0_LIB_TARGET_R0_MCTARGETDESC_R0IMMEDIATES_H
