//===- R0SRegIntegrity.cpp - Keep each scope in one function --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An SReg's slot belongs to one call of one function, so its alloca and the
// calls that open and close its scope must reach the backend together. LLVM has
// no way to say that, and two kinds of pass would part them:
//
// - Splitting a coroutine moves allocas to its frame on the heap. So no SReg is
//   inlined into a coroutine before it has been split.
// - An outliner moves calls to a new function, and passes it the alloca. Those
//   that can be told to keep off are told. What any other has taken is inlined
//   again.
//
// Code that merely uses a handle can move anywhere, as any callee can use one.
//
//===----------------------------------------------------------------------===//

#include "R0SRegIntegrity.h"
#include "R0SRegIR.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

static bool isScopeCall(const Value *V) {
  std::optional<Operation> Op = getOperation(*V);
  return Op == Operation::Begin || Op == Operation::End;
}

/// Whether \p Pointer is passed to a function that opens or closes its scope.
static bool isScopedByCallee(const Value &Pointer) {
  return any_of(Pointer.uses(), [](const Use &U) {
    const auto *Call = dyn_cast<CallInst>(U.getUser());
    const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
    return Callee && U.getOperandNo() < Callee->arg_size() &&
           any_of(Callee->getArg(U.getOperandNo())->users(), isScopeCall);
  });
}

bool llvm::canInlineR0SRegs(const Function &Caller, const Function &Callee) {
  if (!hasGranuleFlag(*Callee.getParent()) || Callee.isDeclaration())
    return true;
  // An always_inline caller could yet go into a coroutine, and none would ask.
  bool MayBeSplit = Caller.isPresplitCoroutine() ||
                    Caller.hasFnAttribute(Attribute::AlwaysInline);
  return none_of(Callee.getEntryBlock(), [&](const Instruction &I) {
    // The partial inliner undoes its outlining if it cannot inline the rest.
    return isa<AllocaInst>(I) &&
           (isScopedByCallee(I) ||
            (MayBeSplit && any_of(I.users(), isScopeCall)));
  });
}

/// The functions that call any of the operations that have these \p Names.
static SmallSetVector<Function *, 8>
findCallers(Module &M, ArrayRef<StringLiteral> Names) {
  SmallSetVector<Function *, 8> Callers;
  for (StringRef Name : Names)
    if (Function *Op = M.getFunction(Name))
      for (User *U : Op->users())
        if (auto *Call = dyn_cast<CallInst>(U))
          Callers.insert(Call->getFunction());
  return Callers;
}

void sreg::weakenForcedInlining(Module &M) {
  if (none_of(M, [](const Function &F) { return F.isPresplitCoroutine(); }))
    return;
  auto Holders =
      findCallers(M, OperationNames[static_cast<unsigned>(Operation::Begin)]);
  if (Holders.empty())
    return;
  for (Function *F : Holders) {
    if (!F->hasFnAttribute(Attribute::AlwaysInline))
      continue;
    F->removeFnAttr(Attribute::AlwaysInline);
    F->addFnAttr(Attribute::InlineHint);
    // No other file need define a function that is always inlined.
    if (F->hasAvailableExternallyLinkage())
      F->setLinkage(GlobalValue::LinkOnceODRLinkage);
  }
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && (!Call->getCalledFunction() ||
                   Holders.contains(Call->getCalledFunction())))
        Call->removeFnAttr(Attribute::AlwaysInline);
}

bool sreg::forbidOutlining(Module &M) {
  // It would make parameters of the operations' names, and of their kinds.
  auto Callers = findCallers(M, OperationNames);
  for (Function *F : Callers)
    F->addFnAttr("nooutline");
  return !Callers.empty();
}

/// Whether \p F has a part of a scope whose SReg is its caller's, and is called
/// as an outliner's functions are.
static bool isOutlinedScope(const Function &F) {
  return F.hasLocalLinkage() && !F.use_empty() &&
         any_of(F.args(),
                [](const Argument &Arg) {
                  return any_of(Arg.users(), isScopeCall);
                }) &&
         all_of(F.uses(), [&](const Use &U) {
           const auto *Call = dyn_cast<CallInst>(U.getUser());
           return Call && Call->isCallee(&U) && Call->getFunction() != &F;
         });
}

bool sreg::rejoinScopes(Module &M) {
  bool Changed = false;
  auto Pending = findCallers(M, OperationNames);
  while (!Pending.empty()) {
    Function *Part = Pending.pop_back_val();
    if (!isOutlinedScope(*Part))
      continue;
    for (User *U : make_early_inc_range(Part->users())) {
      auto &Call = cast<CallInst>(*U);
      // The caller may have been outlined as well.
      Function *Caller = Call.getFunction();
      InlineFunctionInfo Info;
      if (InlineFunction(Call, Info).isSuccess()) {
        Pending.insert(Caller);
        Changed = true;
      }
    }
    if (Part->use_empty())
      Part->eraseFromParent();
  }
  return Changed;
}
