//===- R0InlineAsmLowering.cpp - Constraints and named registers ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0ISelLowering.h"
#include "R0RegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DiagnosticInfo.h"

using namespace llvm;

std::pair<unsigned, const TargetRegisterClass *>
R0TargetLowering::getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI,
                                               StringRef Constraint,
                                               MVT VT) const {
  if (Constraint == "r")
    return {0, &R0::GPRRegClass};
  if (!Constraint.consume_front("{") || !Constraint.consume_back("}"))
    return {0, nullptr};

  MCRegister First = R0::findRegister(Constraint);
  if (!First)
    return {0, nullptr};
  // A wider value goes on into the next registers, which must be free to use.
  unsigned Count = VT == MVT::Other ? 1 : divideCeil(VT.getSizeInBits(), 32);
  if (Count > 1 && (First == R0::Zero || First + Count > R0::SSP))
    return {0, nullptr};
  return {First, &R0::GPRRegClass};
}

static bool fitsConstraint(char Letter, int64_t Value) {
  switch (Letter) {
  case 'I':
    return isInt<16>(Value);
  case 'J':
    return Value == 0;
  case 'K':
    return isUInt<16>(Value);
  case 'L':
    return isUInt<5>(Value);
  default:
    return false;
  }
}

void R0TargetLowering::LowerAsmOperandForConstraint(
    SDValue Op, StringRef Constraint, std::vector<SDValue> &Operands,
    SelectionDAG &DAG) const {
  const auto *Constant = dyn_cast<ConstantSDNode>(Op);
  if (Constant && Constraint.size() == 1 && Op.getValueSizeInBits() <= 64) {
    // An unsigned short arrives as an i16, which has no sign of its own.
    int64_t Value =
        Constraint == "K" ? Constant->getZExtValue() : Constant->getSExtValue();
    if (fitsConstraint(Constraint[0], Value))
      return Operands.push_back(
          DAG.getTargetConstant(Value, SDLoc(Op), MVT::i32));
  }
  TargetLowering::LowerAsmOperandForConstraint(Op, Constraint, Operands, DAG);
}

Register R0TargetLowering::getRegisterByName(const char *Name, LLT,
                                             const MachineFunction &MF) const {
  MCRegister Reg = R0::findRegister(Name);
  if (Reg && MF.getSubtarget().getRegisterInfo()->getReservedRegs(MF)[Reg])
    return Reg;
  MF.getFunction().getContext().diagnose(DiagnosticInfoUnsupported(
      MF.getFunction(),
      "'" + Twine(Name) +
          "' cannot be a global register variable: only r0, "
          "ssp and sp are never allocated, unless -ffixed-rN adds it"));
  return R0::Zero;
}
