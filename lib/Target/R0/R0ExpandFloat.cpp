//===- R0ExpandFloat.cpp - Intrinsics that soft float lacks ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM 19 turns most floating-point operations into library calls, and aborts
// on the rest. This pass rewrites those in terms of the others. R0 has one
// rounding mode and no flags, so a strict operation is the ordinary one.
//
//   call half @llvm.experimental.constrained.fadd(%a, %b, ...)
//     =>  fadd half %a, %b
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Pass.h"

using namespace llvm;

namespace {

class R0ExpandFloat final : public FunctionPass {
public:
  static inline char ID;

  R0ExpandFloat() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override;
};

} // namespace

static Value *createOperation(IRBuilderBase &B, unsigned Opcode,
                              ArrayRef<Value *> Operands, Type *Result) {
  if (Instruction::isCast(Opcode))
    return B.CreateCast(Instruction::CastOps(Opcode), Operands[0], Result);
  return B.CreateNAryOp(Opcode, Operands);
}

static Value *relax(IRBuilderBase &B, ConstrainedFPIntrinsic &Call) {
  SmallVector<Value *, 3> Operands(
      Call.arg_begin(), Call.arg_begin() + Call.getNonMetadataArgCount());
  if (const auto *Compare = dyn_cast<ConstrainedFPCmpIntrinsic>(&Call))
    return B.CreateFCmp(Compare->getPredicate(), Operands[0], Operands[1]);

  unsigned Opcode = 0;
  Intrinsic::ID Plain = Intrinsic::not_intrinsic;
#define INSTRUCTION(Name, Arguments, Rounds, Strict)                           \
  if (Call.getIntrinsicID() == Intrinsic::Strict)                              \
    Opcode = Instruction::Name;
#define FUNCTION(Name, Arguments, Rounds, Strict)                              \
  if (Call.getIntrinsicID() == Intrinsic::Strict)                              \
    Plain = Intrinsic::Name;
#include "llvm/IR/ConstrainedOps.def"
  return Opcode ? createOperation(B, Opcode, Operands, Call.getType())
                : B.CreateIntrinsic(Call.getType(), Plain, Operands);
}

/// IEEE 754's maximum or minimum: -0 is below +0, and a NaN wins.
static Value *createExtreme(IRBuilderBase &B, bool IsMaximum, Value *X,
                            Value *Y) {
  Type *Float = X->getType();
  Type *Bits = Float->getWithNewType(B.getIntNTy(Float->getScalarSizeInBits()));
  // As integers, floats are in order, except that two negative ones are in
  // reverse.
  Value *XBits = B.CreateBitCast(X, Bits), *YBits = B.CreateBitCast(Y, Bits);
  Value *XIsAbove = B.CreateXor(B.CreateICmpSGT(XBits, YBits),
                                B.CreateIsNeg(B.CreateAnd(XBits, YBits)));
  Value *Ordered =
      B.CreateSelect(XIsAbove, IsMaximum ? X : Y, IsMaximum ? Y : X);
  if (B.getFastMathFlags().noNaNs())
    return Ordered;
  Value *HasNaN =
      B.CreateOr(B.createIsFPClass(X, fcNan), B.createIsFPClass(Y, fcNan));
  return B.CreateSelect(HasNaN, ConstantFP::getQNaN(Float), Ordered);
}

static Value *reduceToExtreme(IRBuilderBase &B, bool IsMaximum, Value *Vector) {
  Value *Result = B.CreateExtractElement(Vector, uint64_t(0));
  unsigned Lanes = cast<FixedVectorType>(Vector->getType())->getNumElements();
  for (unsigned Lane = 1; Lane != Lanes; ++Lane)
    Result = createExtreme(B, IsMaximum, Result,
                           B.CreateExtractElement(Vector, Lane));
  return Result;
}

/// Every encoding is canonical, except that a NaN must be quiet.
static Value *canonicalize(IRBuilderBase &B, Value *X) {
  return B.CreateSelect(B.createIsFPClass(X, fcSNan),
                        ConstantFP::getQNaN(X->getType()), X);
}

static Value *scalarizeFrexp(IRBuilderBase &B, IntrinsicInst &Call) {
  Type *Result = Call.getType();
  Type *Overloads[] = {Result->getStructElementType(0)->getScalarType(),
                       Result->getStructElementType(1)->getScalarType()};
  Value *Vector = Call.getArgOperand(0), *Parts = PoisonValue::get(Result);
  unsigned Lanes = cast<FixedVectorType>(Vector->getType())->getNumElements();
  for (unsigned Lane = 0; Lane != Lanes; ++Lane) {
    Value *Pair = B.CreateIntrinsic(Intrinsic::frexp, Overloads,
                                    B.CreateExtractElement(Vector, Lane));
    for (unsigned Part : {0, 1})
      Parts = B.CreateInsertValue(
          Parts,
          B.CreateInsertElement(B.CreateExtractValue(Parts, Part),
                                B.CreateExtractValue(Pair, Part), Lane),
          Part);
  }
  return Parts;
}

/// What replaces \p Call, or null if LLVM can lower it.
static Value *expand(IntrinsicInst &Call) {
  IRBuilder<> B(&Call);
  if (isa<FPMathOperator>(Call))
    B.setFastMathFlags(Call.getFastMathFlags());
  if (auto *Strict = dyn_cast<ConstrainedFPIntrinsic>(&Call))
    return relax(B, *Strict);

  Value *X = Call.arg_empty() ? nullptr : Call.getArgOperand(0);
  if (!X || !X->getType()->isFPOrFPVectorTy() || X->getType()->isScalableTy())
    return nullptr;
  bool IsNarrow = X->getType()->getScalarSizeInBits() == 16;
  switch (Intrinsic::ID Id = Call.getIntrinsicID()) {
  // A lane that is masked off may have any result.
  case Intrinsic::maximum:
  case Intrinsic::vp_maximum:
    return createExtreme(B, /*IsMaximum=*/true, X, Call.getArgOperand(1));
  case Intrinsic::minimum:
  case Intrinsic::vp_minimum:
    return createExtreme(B, /*IsMaximum=*/false, X, Call.getArgOperand(1));
  case Intrinsic::vector_reduce_fmaximum:
  case Intrinsic::vector_reduce_fminimum:
    return reduceToExtreme(B, Id == Intrinsic::vector_reduce_fmaximum, X);
  case Intrinsic::canonicalize:
    return canonicalize(B, X);
  case Intrinsic::roundeven:
    // The C library has only the latter.
    return B.CreateUnaryIntrinsic(Intrinsic::nearbyint, X);
  case Intrinsic::frexp:
    return X->getType()->isVectorTy() ? scalarizeFrexp(B, Call) : nullptr;
  case Intrinsic::arithmetic_fence:
    // Nothing is reassociated through this either.
    return IsNarrow ? B.CreateFreeze(X) : nullptr;
  case Intrinsic::lrint:
  case Intrinsic::llrint:
  case Intrinsic::lround:
  case Intrinsic::llround:
    if (!IsNarrow)
      return nullptr;
    return B.CreateIntrinsic(
        Call.getType(), Id,
        B.CreateFPExt(X, X->getType()->getWithNewType(B.getFloatTy())));
  default:
    return nullptr;
  }
}

bool R0ExpandFloat::runOnFunction(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    // What a strict intrinsic becomes may need expanding in its turn.
    for (auto *Call = dyn_cast<IntrinsicInst>(&I); Call;) {
      Value *Replacement = expand(*Call);
      if (!Replacement)
        break;
      Call->replaceAllUsesWith(Replacement);
      Call->eraseFromParent();
      Call = dyn_cast<IntrinsicInst>(Replacement);
      Changed = true;
    }
  }
  return Changed;
}

INITIALIZE_PASS(R0ExpandFloat, "r0-expand-float",
                "R0 expansion of floating-point intrinsics", false, false)

FunctionPass *llvm::createR0ExpandFloatPass() { return new R0ExpandFloat(); }
