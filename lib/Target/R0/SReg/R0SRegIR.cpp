//===- R0SRegIR.cpp - SReg operations in LLVM IR --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0SRegIR.h"
#include "r0/ABI.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

static constexpr StringLiteral GranuleFlag = "r0-sreg-granule";

static bool isValidGranule(uint64_t Granule) {
  return Granule >= 1 && Granule <= MaxSRegGranule;
}

namespace {

struct GranuleParser : cl::parser<unsigned> {
  using parser::parser;

  bool parse(cl::Option &Option, StringRef, StringRef Text, unsigned &Value) {
    if (Text.getAsInteger(10, Value) || !isValidGranule(Value))
      return Option.error("'" + Text + "' is not a number from 1 to " +
                          Twine(MaxSRegGranule));
    return false;
  }
};

} // namespace

static cl::opt<unsigned, false, GranuleParser> GranuleOption(
    "r0-sreg-granule", cl::init(1), cl::value_desc("slots"),
    cl::desc("How many adjacent SRegs the machine clears at once (default 1)"));

unsigned sreg::getGranule(const Module &M) {
  // IR is the same at any granule, so the command line can overrule the flag.
  if (GranuleOption.getNumOccurrences() || !hasGranuleFlag(M))
    return GranuleOption;
  auto *Flag = mdconst::dyn_extract<ConstantInt>(M.getModuleFlag(GranuleFlag));
  if (!Flag || !isValidGranule(Flag->getLimitedValue()))
    report_fatal_error("the module flag " + GranuleFlag +
                           " is not a number from 1 to " +
                           Twine(MaxSRegGranule),
                       /*gen_crash_diag=*/false);
  return Flag->getZExtValue();
}

bool sreg::hasGranuleFlag(const Module &M) {
  return M.getModuleFlag(GranuleFlag);
}

void sreg::addGranuleFlag(Module &M) {
  if (!hasGranuleFlag(M))
    M.addModuleFlag(Module::Error, GranuleFlag, getGranule(M));
}

std::optional<Operation> sreg::getOperation(const Value &V) {
  if (const auto *Call = dyn_cast<CallInst>(&V))
    if (const Function *Callee = Call->getCalledFunction())
      if (std::optional<Operation> Op = getOperation(Callee->getName()))
        if (Callee->getFunctionType() == getType(*Op, V.getContext()))
          return Op;
  return std::nullopt;
}

FunctionType *sreg::getType(Operation Op, LLVMContext &Context) {
  Type *Void = Type::getVoidTy(Context);
  Type *Int = Type::getInt32Ty(Context);
  Type *Ptr = PointerType::getUnqual(Context);
  auto Make = [](Type *Result, ArrayRef<Type *> Params) {
    return FunctionType::get(Result, Params, /*isVarArg=*/false);
  };
  switch (Op) {
  case Operation::Request:
    return Make(Void, {Ptr, Ptr, Ptr, Int});
  case Operation::Issue:
    return Make(Void, {Ptr, Int, Int, Int, Int});
  case Operation::Wait:
  case Operation::Poll:
  case Operation::Index:
    return Make(Int, Ptr);
  case Operation::Depth:
    return Make(Int, {});
  case Operation::Init:
  case Operation::Begin:
  case Operation::End:
    return Make(Void, Ptr);
  case Operation::Declare:
    return Make(Void, Int);
  case Operation::Address:
    return Make(Ptr, {Int, Int});
  case Operation::Mark:
    return Make(Void, {Int, Int, Int});
  }
  llvm_unreachable("unknown operation");
}

Function *sreg::declare(Operation Op, Module &M) {
  FunctionType *Type = getType(Op, M.getContext());
  auto *F =
      dyn_cast<Function>(M.getOrInsertFunction(getName(Op), Type).getCallee());
  if (!F || F->getFunctionType() != Type || !F->isDeclaration())
    report_fatal_error(getName(Op) + " is reserved for an SReg operation, and "
                                     "must be declared as docs/sregs.md says",
                       /*gen_crash_diag=*/false);

  F->setDoesNotThrow();
  F->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  // Merging two calls would make a phi of a constant kind, or of handles that
  // the lifetime analysis could then not tell apart.
  F->addFnAttr(Attribute::NoMerge);
  // The tag alone captures. That lets the optimiser prove which callees don't.
  if (Op != Operation::Begin && !F->arg_empty() &&
      F->getArg(0)->getType()->isPointerTy())
    F->addParamAttr(0, Attribute::NoCapture);
  return F;
}

CallInst *sreg::emit(IRBuilderBase &Builder, Operation Op,
                     ArrayRef<Value *> Args) {
  return Builder.CreateCall(declare(Op, *Builder.GetInsertBlock()->getModule()),
                            Args);
}

void sreg::reportError(const Instruction &I, const Twine &Message) {
  I.getContext().diagnose(
      DiagnosticInfoUnsupported(*I.getFunction(), Message, I.getDebugLoc()));
}
