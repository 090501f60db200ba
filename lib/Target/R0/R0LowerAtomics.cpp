//===- R0LowerAtomics.cpp - Atomics and thread-locals on one core ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine has one core, so this IR pass makes atomics ordinary accesses:
//
//   %old = atomicrmw add ptr %p, i32 1 acquire
// =>
//   %old = load volatile i32, ptr %p
//   %new = add i32 %old, 1
//   store volatile i32 %new, ptr %p
//   fence acquire
//
// They are volatile, and keep their fences, so that later passes neither drop
// nor reorder what a device or an interrupt handler may see. A fence emits no
// instruction. If the module asks for it, interrupts are off during whatever
// takes more than one access. Unless it asks for threads, thread-locals become
// ordinary variables.
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "r0/ABI.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;

namespace {

class R0LowerAtomics final : public ModulePass {
public:
  static inline char ID;

  R0LowerAtomics() : ModulePass(ID) {}
  bool runOnModule(Module &M) override;
};

} // namespace

static void fenceAround(Instruction &I, AtomicOrdering Ordering) {
  if (isReleaseOrStronger(Ordering))
    IRBuilder<>(&I).CreateFence(AtomicOrdering::Release);
  if (isAcquireOrStronger(Ordering))
    IRBuilder<>(I.getNextNode()).CreateFence(AtomicOrdering::Acquire);
}

template <typename Access> static void lowerAccess(Access &I) {
  fenceAround(I, I.getOrdering());
  I.setAtomic(AtomicOrdering::NotAtomic);
  I.setVolatile(true);
}

static Value *lowerUpdate(AtomicRMWInst &I) {
  fenceAround(I, I.getOrdering());
  IRBuilder<> Builder(&I);
  Value *Old = Builder.CreateAlignedLoad(I.getType(), I.getPointerOperand(),
                                         I.getAlign(), /*isVolatile=*/true);
  Builder.CreateAlignedStore(
      buildAtomicRMWValue(I.getOperation(), Builder, Old, I.getValOperand()),
      I.getPointerOperand(), I.getAlign(), /*isVolatile=*/true);
  return Old;
}

static Value *lowerExchange(AtomicCmpXchgInst &I) {
  fenceAround(I, I.getMergedOrdering());
  IRBuilder<> Builder(&I);
  Value *New = I.getNewValOperand();
  Value *Old = Builder.CreateAlignedLoad(New->getType(), I.getPointerOperand(),
                                         I.getAlign(), /*isVolatile=*/true);
  Value *IsEqual = Builder.CreateICmpEQ(Old, I.getCompareOperand());
  Builder.CreateAlignedStore(Builder.CreateSelect(IsEqual, New, Old),
                             I.getPointerOperand(), I.getAlign(),
                             /*isVolatile=*/true);
  Value *Pair =
      Builder.CreateInsertValue(PoisonValue::get(I.getType()), Old, 0);
  return Builder.CreateInsertValue(Pair, IsEqual, 1);
}

static bool isOneAccess(Instruction &I) {
  if (!isa<LoadInst, StoreInst>(I))
    return false;
  uint64_t Size = I.getDataLayout().getTypeStoreSize(getLoadStoreType(&I));
  return Size <= 4 && getLoadStoreAlignment(&I) >= Size;
}

static void maskInterruptsAround(Instruction &I) {
  IRBuilder<> Builder(&I);
  Type *Word = Builder.getInt32Ty();
  Value *Old = Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Word, false), "swapctl $0, r0, ie",
                     "=r,~{memory}", /*hasSideEffects=*/true));
  Builder.SetInsertPoint(I.getNextNode());
  Builder.CreateCall(
      InlineAsm::get(FunctionType::get(Builder.getVoidTy(), Word, false),
                     "wrctl $0, ie", "r,~{memory}", /*hasSideEffects=*/true),
      Old);
}

static bool lower(Instruction &I, bool HasInterrupts) {
  if (HasInterrupts && I.isAtomic() && !isa<FenceInst>(I) && !isOneAccess(I))
    maskInterruptsAround(I);
  auto Replace = [&](Value *New) {
    I.replaceAllUsesWith(New);
    I.eraseFromParent();
  };
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (Call && Call->getIntrinsicID() == Intrinsic::threadlocal_address &&
      !I.getModule()->getModuleFlag(r0::ThreadsFlag))
    Replace(Call->getArgOperand(0));
  else if (!I.isAtomic() || isa<FenceInst>(I))
    return false;
  else if (auto *Load = dyn_cast<LoadInst>(&I))
    lowerAccess(*Load);
  else if (auto *Store = dyn_cast<StoreInst>(&I))
    lowerAccess(*Store);
  else if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    Replace(lowerUpdate(*Update));
  else
    Replace(lowerExchange(cast<AtomicCmpXchgInst>(I)));
  return true;
}

bool R0LowerAtomics::runOnModule(Module &M) {
  bool Changed = false;
  bool HasThreads = M.getModuleFlag(r0::ThreadsFlag);
  bool HasInterrupts = HasThreads || M.getModuleFlag(r0::AtomicsFlag);
  if (!HasThreads)
    for (GlobalValue &Global : M.global_values()) {
      Changed |= Global.isThreadLocal();
      Global.setThreadLocal(false);
    }
  for (Function &F : M)
    for (Instruction &I : make_early_inc_range(instructions(F)))
      Changed |= lower(I, HasInterrupts);
  return Changed;
}

INITIALIZE_PASS(R0LowerAtomics, "r0-lower-single-thread",
                "R0 atomics and thread-locals", false, false)

ModulePass *llvm::createR0LowerAtomicsPass() { return new R0LowerAtomics(); }
