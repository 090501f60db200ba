//===- R0LowerSetjmp.cpp - __builtin_setjmp and __builtin_longjmp ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They become the library's functions, which also drain SRegs. The built-in
// buffer is too small for those, so it points to a jmp_buf in the frame.
//
//   %r = call i32 @llvm.eh.sjlj.setjmp(ptr %buf)    store ptr %saved, %buf[1]
//                                                   %r = call @setjmp(%saved)
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"

using namespace llvm;

/// r16 to r31.
static constexpr unsigned JumpBufferWords = 16;

namespace {

class R0LowerSetjmp final : public FunctionPass {
public:
  static inline char ID;

  R0LowerSetjmp() : FunctionPass(ID) {}
  bool runOnFunction(Function &F) override;
};

} // namespace

/// The front end has the first and the third of the five words.
static Value *getLink(IRBuilderBase &Builder, CallInst &Builtin) {
  return Builder.CreateConstGEP1_32(Builder.getPtrTy(),
                                    Builtin.getArgOperand(0), 1);
}

static void lowerSetjmp(CallInst &Builtin) {
  Function &F = *Builtin.getFunction();
  IRBuilder<> Builder(&F.getEntryBlock().front());
  Value *Saved = Builder.CreateAlloca(
      ArrayType::get(Builder.getInt32Ty(), JumpBufferWords));
  Builder.SetInsertPoint(&Builtin);
  Builder.CreateStore(Saved, getLink(Builder, Builtin));
  CallInst *Call = Builder.CreateCall(
      F.getParent()->getOrInsertFunction("setjmp", Builder.getInt32Ty(),
                                         Builder.getPtrTy()),
      Saved);
  Call->setCanReturnTwice();
  Builtin.replaceAllUsesWith(Call);

  // The optimiser did not know that callees need this frame.
  for (Instruction &I : instructions(F))
    if (auto *Other = dyn_cast<CallInst>(&I); Other && !Other->isMustTailCall())
      Other->setTailCall(false);
}

static void lowerLongjmp(CallInst &Builtin) {
  IRBuilder<> Builder(&Builtin);
  Builder.CreateCall(
      Builtin.getModule()->getOrInsertFunction("longjmp", Builder.getVoidTy(),
                                               Builder.getPtrTy(),
                                               Builder.getInt32Ty()),
      {Builder.CreateLoad(Builder.getPtrTy(), getLink(Builder, Builtin)),
       Builder.getInt32(1)});
}

bool R0LowerSetjmp::runOnFunction(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Call = dyn_cast<IntrinsicInst>(&I);
    if (Call && Call->getIntrinsicID() == Intrinsic::eh_sjlj_setjmp)
      lowerSetjmp(*Call);
    else if (Call && Call->getIntrinsicID() == Intrinsic::eh_sjlj_longjmp)
      lowerLongjmp(*Call);
    else
      continue;
    Call->eraseFromParent();
    Changed = true;
  }
  return Changed;
}

INITIALIZE_PASS(R0LowerSetjmp, "r0-lower-setjmp",
                "R0 lowering of the built-in setjmp", false, false)

FunctionPass *llvm::createR0LowerSetjmpPass() { return new R0LowerSetjmp(); }
