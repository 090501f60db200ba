//===- R0TargetTransformInfo.h - Costs for the optimiser --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every instruction takes one cycle, so the only cost is their number.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0TARGETTRANSFORMINFO_H
#define R0_LIB_TARGET_R0_R0TARGETTRANSFORMINFO_H

#include "R0TargetMachine.h"
#include "SReg/R0SRegIntegrity.h"
#include "llvm/CodeGen/BasicTTIImpl.h"

namespace llvm {

class R0TTIImpl final : public BasicTTIImplBase<R0TTIImpl> {
  using Base = BasicTTIImplBase<R0TTIImpl>;
  using TTI = TargetTransformInfo;
  friend Base;

  const R0Subtarget *getST() const { return Subtarget; }
  const R0TargetLowering *getTLI() const {
    return Subtarget->getTargetLowering();
  }

  const R0Subtarget *Subtarget;

public:
  R0TTIImpl(const R0TargetMachine &TM, const Function &F)
      : Base(&TM, F.getDataLayout()), Subtarget(TM.getSubtargetImpl(F)) {}

  unsigned getNumberOfRegisters(unsigned ClassID) const {
    bool IsVector = ClassID == getRegisterClassForType(/*Vector=*/true);
    return IsVector ? 0 : getR0AllocatableRegisterLimit();
  }

  TypeSize getRegisterBitWidth(TTI::RegisterKind Kind) const {
    return TypeSize::get(Kind == TTI::RGK_Scalar ? 32 : 0,
                         Kind == TTI::RGK_ScalableVector);
  }

  bool areInlineCompatible(const Function *Caller,
                           const Function *Callee) const {
    return Base::areInlineCompatible(Caller, Callee) &&
           canInlineR0SRegs(*Caller, *Callee);
  }

  /// A remainder is one instruction: deriving it from a quotient takes two.
  bool hasDivRemOp(Type *Ty, bool IsSigned) const { return isWord(Ty); }

  InstructionCost getArithmeticInstrCost(unsigned Opcode, Type *Ty,
                                         TTI::TargetCostKind Kind,
                                         TTI::OperandValueInfo Left = {},
                                         TTI::OperandValueInfo Right = {},
                                         ArrayRef<const Value *> Args = {},
                                         const Instruction *Context = nullptr) {
    if (isWord(Ty))
      return TTI::TCC_Basic;
    if (Ty->isFloatingPointTy() && Opcode != Instruction::FNeg)
      return TTI::TCC_Expensive;
    return Base::getArithmeticInstrCost(Opcode, Ty, Kind, Left, Right, Args,
                                        Context);
  }

  bool isLSRCostLess(const TTI::LSRCost &A, const TTI::LSRCost &B) {
    if (A.Insns != B.Insns)
      return A.Insns < B.Insns;
    return Base::isLSRCostLess(A, B);
  }

  /// A branch compares two registers, so a pointer can end a loop as cheaply as
  /// a counter, which then need not exist.
  bool shouldFoldTerminatingConditionAfterLSR() const { return true; }

private:
  static bool isWord(const Type *Ty) {
    return Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 32;
  }
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0TARGETTRANSFORMINFO_H
