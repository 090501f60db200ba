//===- R0SRegTagging.cpp - Give each automatic SReg a scope ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// To the optimiser an SReg is an alloca. This pass makes that safe, so it must
// see the front end's output before any other pass does, at -O0 too.
//
//   %r = alloca [1 x %struct.__sreg]     %r = alloca [1 x %r0.sreg]
//   store i32 0, ptr %r                  call void @__r0_sreg_begin(ptr %r)
//   call void @start(ptr %r)             call void @start(ptr %r)
//   ret void                             call void @__r0_sreg_end(ptr %r)
//                                        ret void
//
// The begin call captures the SReg, so that no tail call pops or reuses it. The
// end call clobbers memory, as the drain that it stands for does.
//
//===----------------------------------------------------------------------===//

#include "R0SReg.h"
#include "R0SRegIR.h"
#include "R0SRegIntegrity.h"
#include "R0SRegUnwinding.h"
#include "r0/ABI.h"
#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

/// Whether \p T is SReg, an array of one \p Record, or an array of SRegs.
static bool isSRegType(Type *T, Type *Record) {
  auto *Array = dyn_cast<ArrayType>(T);
  if (!Array)
    return false;
  Type *Element = Array->getElementType();
  return Element == Record ? Array->getNumElements() == 1
                           : isSRegType(Element, Record);
}

/// The name in \p V, if it is clang's annotation of an SReg.
static std::optional<StringRef> getAnnotatedName(const Value &V) {
  const auto *Call = dyn_cast<IntrinsicInst>(&V);
  StringRef Text;
  if (Call && Call->getIntrinsicID() == Intrinsic::var_annotation &&
      getConstantStringInfo(Call->getArgOperand(1), Text) &&
      Text.consume_front(AnnotationPrefix))
    return Text;
  return std::nullopt;
}

static bool isAnnotated(const AllocaInst &Alloca) {
  return any_of(Alloca.users(),
                [](const User *U) { return getAnnotatedName(*U).has_value(); });
}

/// clang annotates no variable whose declaration cannot run. Either it has no
/// uses, or its cleanup shows that it was not overlooked.
static bool isInDeadCode(const AllocaInst &Alloca) {
  return Alloca.use_empty() || any_of(Alloca.users(), [](const User *U) {
           return getOperation(*U) == Operation::End;
         });
}

static SmallVector<Instruction *> findExits(Function &F) {
  if (!F.doesNotThrow())
    catchEveryUnwinding(F);
  SmallVector<Instruction *> Exits;
  for (BasicBlock &Block : F)
    if (CallInst *Tail = Block.getTerminatingMustTailCall())
      Exits.push_back(Tail);
    else if (isa<ReturnInst, ResumeInst>(Block.getTerminator()))
      Exits.push_back(Block.getTerminator());
  return Exits;
}

/// The scope runs from the annotation to the front end's own end calls. Without
/// both of those, it is the whole function.
static void markScope(AllocaInst &SReg,
                      std::optional<SmallVector<Instruction *>> &Exits) {
  CallInst *Annotation = nullptr;
  SmallVector<Instruction *> Ends;
  bool HasBegin = false;
  for (User *U : SReg.users()) {
    HasBegin |= getOperation(*U) == Operation::Begin;
    if (getOperation(*U) == Operation::End)
      Ends.push_back(cast<Instruction>(U));
    else if (getAnnotatedName(*U))
      Annotation = cast<CallInst>(U);
  }
  if (HasBegin && !Annotation)
    return;

  IRBuilder<> Builder(SReg.getContext());
  if (Annotation && !Ends.empty()) {
    Builder.SetInsertPoint(Annotation);
  } else {
    for (Instruction *End : Ends)
      End->eraseFromParent();
    if (!Exits)
      Exits = findExits(*SReg.getFunction());
    for (Instruction *Exit : *Exits) {
      Builder.SetInsertPoint(Exit);
      emit(Builder, Operation::End, &SReg);
    }
    Builder.SetInsertPoint(SReg.getInsertionPointAfterDef().value());
  }
  CallInst *Begin = emit(Builder, Operation::Begin, &SReg);
  if (Annotation) {
    LLVMContext &Context = SReg.getContext();
    StringRef Name = getAnnotatedName(*Annotation).value();
    Begin->setMetadata(NameMetadata,
                       MDNode::get(Context, MDString::get(Context, Name)));
    Annotation->eraseFromParent();
  }
}

/// The address that \p I writes, if it could be initialising a variable.
static const Value *getInitialised(const Instruction &I) {
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return Store->getPointerOperand();
  if (const auto *Fill = dyn_cast<MemIntrinsic>(&I))
    return Fill->getRawDest();
  return nullptr;
}

/// With \p AreAllAnnotated, an SReg that is not annotated has been overlooked.
static bool tagFunction(Function &F, Type *Record, bool AreAllAnnotated) {
  SmallVector<AllocaInst *> SRegs;
  SmallVector<AllocaInst *> Others;
  for (Instruction &I : instructions(F)) {
    if (auto *Alloca = dyn_cast<AllocaInst>(&I)) {
      if (isAnnotated(*Alloca))
        SRegs.push_back(Alloca);
      else if (!isSRegType(Alloca->getAllocatedType(), Record))
        Others.push_back(Alloca);
      else if (!AreAllAnnotated || isInDeadCode(*Alloca))
        SRegs.push_back(Alloca);
      else
        reportError(I, "cannot tell the scope of an automatic SReg in this "
                       "function; declare it as a local variable in a block");
    }
  }
  if (SRegs.empty())
    return false;

  // A free slot is zero already, and the SReg stack cannot be stored to.
  SmallPtrSet<const Value *, 8> Addresses(SRegs.begin(), SRegs.end());
  auto IsSReg = [&](const Value *V) { return Addresses.contains(V); };
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (const Value *Address = getInitialised(I)) {
      SmallVector<const Value *> Objects;
      getUnderlyingObjects(Address, Objects);
      if (all_of(Objects, IsSReg))
        I.eraseFromParent();
    }

  std::optional<SmallVector<Instruction *>> Exits;
  for (AllocaInst *SReg : SRegs)
    markScope(*SReg, Exits);

  // A buffer that is declared after its SReg dies before the drain. Without
  // lifetime markers, it shares its place in the frame with nothing.
  for (AllocaInst *Buffer : Others)
    if (PointerMayBeCaptured(Buffer, /*ReturnCaptures=*/false,
                             /*StoreCaptures=*/true))
      for (User *U : make_early_inc_range(Buffer->users()))
        if (cast<Instruction>(U)->isLifetimeStartOrEnd())
          cast<Instruction>(U)->eraseFromParent();
  return true;
}

static void expandInits(Function &Init) {
  for (User *U : make_early_inc_range(Init.users()))
    if (getOperation(*U) == Operation::Init) {
      auto *Call = cast<CallInst>(U);
      IRBuilder<> Builder(Call);
      Builder.CreateMemSet(Call->getArgOperand(0), Builder.getInt8(0),
                           SRegSlotSize, Align(4));
      Call->eraseFromParent();
    }
}

bool sreg::tagSRegs(Module &M) {
  bool Changed = removeNeedlessInvokes(M);
  for (StringRef Name : OperationNames)
    if (M.getFunction(Name)) {
      Operation Op = getOperation(Name).value();
      Function *F = declare(Op, M);
      if (Op == Operation::Init)
        expandInits(*F);
      Changed = true;
    }

  NamedMDNode *Promise = M.getNamedMetadata(AllAnnotatedMetadata);
  if (StructType *Record = StructType::getTypeByName(
          M.getContext(), ("struct." + RecordName).str())) {
    for (Function &F : M)
      Changed |= tagFunction(F, Record, /*AreAllAnnotated=*/Promise);
    // Linking IR merges structs of one shape. From here on the name could be
    // given to any pair of integers, so it must no longer mean anything.
    Record->setName("r0.sreg");
  }
  if (Promise)
    Promise->eraseFromParent();
  weakenForcedInlining(M);

  if (M.getFunction(getName(Operation::Begin)))
    addGranuleFlag(M);
  return Changed;
}

namespace {

struct R0SRegTaggingPass : PassInfoMixin<R0SRegTaggingPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    bool Changed = tagSRegs(M);
    Changed |= forbidOutlining(M);
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

/// For the end of a pipeline, after which the module may be cut into pieces. By
/// then, inlining has brought operations to more functions.
struct R0SRegIntegrityPass : PassInfoMixin<R0SRegIntegrityPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    bool Changed = rejoinScopes(M);
    Changed |= forbidOutlining(M);
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  static bool isRequired() { return true; }
};

} // namespace

void llvm::registerR0SRegTagging(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(R0SRegTaggingPass());
      });
  auto AddIntegrity = [](ModulePassManager &Passes, OptimizationLevel) {
    Passes.addPass(R0SRegIntegrityPass());
  };
  Builder.registerOptimizerLastEPCallback(AddIntegrity);
  Builder.registerFullLinkTimeOptimizationLastEPCallback(AddIntegrity);
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, ModulePassManager &Passes, auto) {
        if (Name != "r0-sreg-tagging")
          return false;
        Passes.addPass(R0SRegTaggingPass());
        return true;
      });
}
