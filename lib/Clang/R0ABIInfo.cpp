//===- R0ABIInfo.cpp - How C values travel in calls -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reduces every argument and result to words, as docs/abi.md specifies, so that
// the backend sees only scalars:
//
//   struct { char c[3]; }    i32
//   struct { short s[3]; }   [2 x i32]
//   struct { int i[3]; }     ptr, to a copy that the caller makes
//
//===----------------------------------------------------------------------===//

#include "ABIInfoImpl.h"
#include "TargetInfo.h"
#include "r0/ClangHooks.h"
#include "r0/SRegContract.h"

using namespace clang;
using namespace clang::CodeGen;

namespace {

class R0ABIInfo final : public ABIInfo {
public:
  using ABIInfo::ABIInfo;

  void computeInfo(CGFunctionInfo &FI) const override {
    if (!getCXXABI().classifyReturnType(FI))
      FI.getReturnInfo() = classify(FI.getReturnType());
    for (CGFunctionInfoArgInfo &Arg : FI.arguments())
      Arg.info = classifyArgument(Arg.type);
  }

  RValue EmitVAArg(CodeGenFunction &CGF, Address VAList, QualType Ty,
                   AggValueSlot Slot) const override {
    return emitVoidPtrVAArg(CGF, VAList, Ty, classifyArgument(Ty).isIndirect(),
                            getContext().getTypeInfoInChars(Ty),
                            CharUnits::fromQuantity(WordBits / 8),
                            /*AllowHigherAlign=*/false, Slot);
  }

private:
  static constexpr unsigned WordBits = 32;

  ABIArgInfo classifyArgument(QualType Ty) const {
    Ty = useFirstFieldIfTransparentUnion(Ty);
    if (getRecordArgABI(Ty, getCXXABI()) != CGCXXABI::RAA_Default)
      return getNaturalAlignIndirect(Ty, /*ByVal=*/false);
    return classify(Ty);
  }

  ABIArgInfo classify(QualType Ty) const {
    uint64_t Bits = Ty->isVoidType() ? 0 : getContext().getTypeSize(Ty);
    if (Bits == 0)
      return ABIArgInfo::getIgnore();
    if (Bits > 2 * WordBits)
      return getNaturalAlignIndirect(Ty, /*ByVal=*/false);

    if (isAggregateTypeForABI(Ty) || Ty->isVectorType() || Ty->isMatrixType()) {
      llvm::Type *Word = llvm::Type::getIntNTy(getVMContext(), WordBits);
      return ABIArgInfo::getDirect(
          Bits <= WordBits ? Word : llvm::ArrayType::get(Word, 2));
    }

    if (const auto *Enum = Ty->getAs<EnumType>())
      Ty = Enum->getDecl()->getIntegerType();
    return isPromotableIntegerTypeForABI(Ty) ? ABIArgInfo::getExtend(Ty)
                                             : ABIArgInfo::getDirect();
  }
};

class R0CodeGenInfo final : public TargetCodeGenInfo {
public:
  using TargetCodeGenInfo::TargetCodeGenInfo;

  /// That of clang's unwind.h, with which libc++abi is built. A handler that
  /// takes a pointer by reference finds the pointer this far on.
  unsigned getSizeOfUnwindException() const override { return 24; }

  void setTargetAttributes(const Decl *D, llvm::GlobalValue *Global,
                           CodeGenModule &) const override {
    auto *F = dyn_cast<llvm::Function>(Global);
    if (D && F &&
        any_of(D->specific_attrs<AnnotateAttr>(), [](const AnnotateAttr *A) {
          return A->getAnnotation() == r0::HandlerAnnotation;
        })) {
      F->addFnAttr(r0::HandlerAttribute);
      F->removeFnAttr(llvm::Attribute::AlwaysInline);
      F->addFnAttr(llvm::Attribute::NoInline);
    }
  }

  void emitTargetGlobals(CodeGenModule &CGM) const override {
    if (CGM.getLangOpts().POSIXThreads)
      CGM.getModule().addModuleFlag(llvm::Module::Max, r0::ThreadsFlag, 1);
    if (CGM.getTarget().hasFeature("atomics"))
      CGM.getModule().addModuleFlag(llvm::Module::Max, r0::AtomicsFlag, 1);
    // This makes it an error if SRegScopes.cpp has overlooked an SReg.
    if (llvm::StructType::getTypeByName(
            CGM.getLLVMContext(), ("struct." + r0::sreg::RecordName).str()))
      CGM.getModule().getOrInsertNamedMetadata(r0::sreg::AllAnnotatedMetadata);
  }
};

} // namespace

std::unique_ptr<TargetCodeGenInfo>
r0::createTargetCodeGenInfo(CodeGenModule &CGM) {
  return std::make_unique<R0CodeGenInfo>(
      std::make_unique<R0ABIInfo>(CGM.getTypes()));
}
