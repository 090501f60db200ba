//===- R0TargetTransformInfo.h - Costs for the optimiser --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The unit is the cycle. On the default machine, each instruction takes one.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0TARGETTRANSFORMINFO_H
#define R0_LIB_TARGET_R0_R0TARGETTRANSFORMINFO_H

#include "MCTargetDesc/R0Machine.h"
#include "R0TargetMachine.h"
#include "SReg/R0SRegIntegrity.h"
#include "llvm/CodeGen/BasicTTIImpl.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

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
    return IsVector ? 0
                    : getR0AllocatableRegisterLimit() -
                          popcount(R0::getMachine().AbsentRegisters);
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
  bool hasDivRemOp(Type *Ty, bool IsSigned) const {
    return isWord(Ty) && getCost(Instruction::UDiv) == TTI::TCC_Basic;
  }

  TTI::PopcntSupportKind getPopcntSupport(unsigned) const {
    return getTLI()->isOperationLegal(ISD::CTPOP, MVT::i32)
               ? TTI::PSK_FastHardware
               : TTI::PSK_Software;
  }

  /// Unrolling saves taken branches, and gives the scheduler work to fill
  /// stalls with. Where those are free, it is worth its size only in a loop
  /// that a profile has seen go round often.
  void getUnrollingPreferences(Loop *L, ScalarEvolution &,
                               TTI::UnrollingPreferences &Wishes,
                               OptimizationRemarkEmitter *) {
    const Function &F = *L->getHeader()->getParent();
    bool IsBusy =
        F.hasProfileData() && getLoopEstimatedTripCount(L).value_or(0) >= 8;
    if (!(IsBusy || R0::getMachine().TakenBranchPenalty) || !L->isInnermost() ||
        F.hasOptSize())
      return;
    for (const BasicBlock *Block : L->blocks())
      for (const Instruction &I : *Block)
        if ((isa<CallBase>(I) && !isa<IntrinsicInst>(I)) ||
            I.getType()->isFloatingPointTy())
          return;
    Wishes.Partial = Wishes.Runtime = Wishes.UpperBound = true;
    Wishes.PartialThreshold = 80;
    Wishes.DefaultUnrollRuntimeCount = Wishes.MaxCount = 4;
    if (IsBusy) {
      Wishes.PartialThreshold = 300;
      // A loop of a known length may go altogether.
      Wishes.Threshold *= 4;
    }
  }

  InstructionCost getArithmeticInstrCost(unsigned Opcode, Type *Ty,
                                         TTI::TargetCostKind Kind,
                                         TTI::OperandValueInfo Left = {},
                                         TTI::OperandValueInfo Right = {},
                                         ArrayRef<const Value *> Args = {},
                                         const Instruction *Context = nullptr) {
    if (isWord(Ty))
      return Kind == TTI::TCK_CodeSize ? +TTI::TCC_Basic : getCost(Opcode);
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
  static unsigned getCost(unsigned Opcode) {
    constexpr unsigned LibraryCall = 40;
    const r0::Description &Machine = R0::getMachine();
    if (Opcode == Instruction::Mul)
      return Machine.HasMultiply ? Machine.MultiplyLatency : LibraryCall;
    if (Instruction::isIntDivRem(Opcode))
      return Machine.HasDivide ? Machine.DivideLatency : LibraryCall;
    return TTI::TCC_Basic;
  }

  static bool isWord(const Type *Ty) {
    return Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 32;
  }
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0TARGETTRANSFORMINFO_H
