//===- R0SRegUnwinding.cpp - SRegs in frames that an exception leaves -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The unwinder knows nothing of SRegs, and leaves ssp alone. Instead, an
// exception stops in each frame that has any, which drains them and lowers ssp
// as it does before a return. So other frames pay nothing.
//
//   call void @work()        invoke void @work() to label %on unwind label %pad
//                          pad:
//                            %e = landingpad { ptr, i32 } cleanup
//                            resume { ptr, i32 } %e
//
//===----------------------------------------------------------------------===//

#include "R0SRegUnwinding.h"
#include "R0SRegIR.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

bool sreg::removeNeedlessInvokes(Module &M) {
  bool Changed = false;
  for (Function &Callee : M)
    if (getOperation(Callee.getName()) ||
        Callee.hasFnAttribute(Attribute::ReturnsTwice))
      for (User *U : make_early_inc_range(Callee.users()))
        if (auto *Invoke = dyn_cast<InvokeInst>(U);
            Invoke && Invoke->getCalledOperand() == &Callee) {
          changeToCall(Invoke);
          Changed = true;
        }
  return Changed;
}

/// `nounwind` on a call says nothing in C, whose frames an exception does pass
/// if they have tables. On a declaration, it is a promise.
static bool mayUnwind(const CallInst &Call) {
  if (const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand()))
    return Asm->canThrow();
  const Function *Callee = Call.getCalledFunction();
  if (Callee && Callee->isDeclaration() && Callee->doesNotThrow())
    return false;
  return !isa<IntrinsicInst>(Call) && !Call.canReturnTwice() &&
         !Call.isMustTailCall();
}

static void providePersonality(Function &F) {
  if (F.hasPersonalityFn())
    return;
  // Functions with different personalities are not inlined into each other.
  Module &M = *F.getParent();
  StringRef Name = M.getFunction("__gxx_personality_v0")
                       ? "__gxx_personality_v0"
                       : "__gcc_personality_v0";
  auto *Type =
      FunctionType::get(Type::getInt32Ty(M.getContext()), /*isVarArg=*/true);
  F.setPersonalityFn(
      cast<Constant>(M.getOrInsertFunction(Name, Type).getCallee()));
}

void sreg::catchEveryUnwinding(Function &F) {
  SmallVector<CallInst *> Calls;
  LLVMContext &Context = F.getContext();
  Type *PadType = StructType::get(PointerType::getUnqual(Context),
                                  Type::getInt32Ty(Context));
  for (Instruction &I : instructions(F))
    if (auto *Pad = dyn_cast<LandingPadInst>(&I)) {
      // A pad's code already resumes what it does not catch.
      Pad->setCleanup(true);
      PadType = Pad->getType();
    } else if (auto *Call = dyn_cast<CallInst>(&I); Call && mayUnwind(*Call)) {
      Calls.push_back(Call);
    }
  if (Calls.empty())
    return;

  providePersonality(F);
  IRBuilder<> Builder(BasicBlock::Create(Context, "sreg.unwind", &F));
  LandingPadInst *Pad = Builder.CreateLandingPad(PadType, 0);
  Pad->setCleanup(true);
  Builder.CreateResume(Pad);
  for (CallInst *Call : Calls) {
    Call->removeFnAttr(Attribute::NoUnwind);
    changeToInvokeAndSplitBasicBlock(Call, Pad->getParent());
  }
}

bool sreg::prepareUnwinding(Module &M) {
  // If one function has a table, they all have.
  Function *Begin = M.getFunction(getName(Operation::Begin));
  if (!Begin || none_of(M, [](const Function &F) {
        return !F.isDeclaration() && F.needsUnwindTableEntry();
      }))
    return false;
  SmallPtrSet<const Function *, 8> Holders;
  for (User *U : Begin->users())
    if (auto *Call = dyn_cast<CallInst>(U))
      Holders.insert(Call->getFunction());
  for (Function &F : M)
    if (Holders.contains(&F))
      catchEveryUnwinding(F);
  return true;
}

/// Leaves a block that only joins the values of the new pads.
static void givePadToEachInvoke(BasicBlock &Shared) {
  LandingPadInst *Pad = Shared.getLandingPadInst();
  SmallVector<BasicBlock *> Throwers(predecessors(&Shared));
  auto *Joined =
      PHINode::Create(Pad->getType(), Throwers.size(), "", Shared.begin());
  for (BasicBlock *Thrower : Throwers) {
    IRBuilder<> Builder(BasicBlock::Create(Shared.getContext(), "sreg.pad",
                                           Shared.getParent(), &Shared));
    Builder.SetCurrentDebugLocation(Pad->getDebugLoc());
    BasicBlock *Own = Builder.GetInsertBlock();
    Shared.replacePhiUsesWith(Thrower, Own);
    Joined->addIncoming(Builder.Insert(Pad->clone()), Own);
    Builder.CreateBr(&Shared);
    cast<InvokeInst>(Thrower->getTerminator())->setUnwindDest(Own);
  }
  Pad->replaceAllUsesWith(Joined);
  Pad->eraseFromParent();
}

void sreg::separateInvokes(Function &F) {
  for (BasicBlock *Block : SmallVector<BasicBlock *>(make_pointer_range(F))) {
    if (Block->isLandingPad() && Block->hasNPredecessorsOrMore(2))
      givePadToEachInvoke(*Block);
    if (isa<InvokeInst>(Block->getTerminator()))
      SplitCriticalEdge(Block->getTerminator(), /*SuccNum=*/0);
  }
}
