//===- R0SRegMarkers.cpp - Record what is done to each SReg ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Follows each tagged alloca's handle through the optimised IR, where aliasing
// and captures can still be seen, and leaves the events of SRegFlow.h as
// markers for R0SRegFrame. The alloca itself goes. The pass must come last
// before instruction selection, and runs on optnone functions too.
//
//   %r = alloca [1 x %r0.sreg]           declare(1 slot)
//   call void @__r0_sreg_begin(ptr %r)   mark(Begin, 0)
//   call void @start(ptr nocapture %r)   mark(Dirty, 0); start(address(0))
//   call i32 @__r0_sreg_wait(ptr %r)     mark(Use, 0); wait(address(0))
//                                        mark(Clean, 0); mark(Done, 0)
//   call void @__r0_sreg_end(ptr %r)     mark(End, 0)
//
//===----------------------------------------------------------------------===//

#include "R0SReg.h"
#include "R0SRegIR.h"
#include "R0SRegIntegrity.h"
#include "R0SRegUnwinding.h"
#include "SRegFlow.h"
#include "r0/ABI.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

/// As many as the default overflow area has.
static constexpr uint64_t MaxFrameSlots = 1 << 18;

static void mark(Instruction *Before, EventKind Kind, unsigned SReg = 0,
                 int Element = Event::AnyElement) {
  IRBuilder<> Builder(Before);
  emit(Builder, Operation::Mark,
       {Builder.getInt32(static_cast<unsigned>(Kind)), Builder.getInt32(SReg),
        Builder.getInt32(Element)});
}

namespace {

/// Turns one alloca into markers and handles.
class SRegRewriter {
public:
  SRegRewriter(AllocaInst &Alloca, unsigned Number, unsigned Size)
      : Alloca(Alloca), DL(Alloca.getDataLayout()), Number(Number), Size(Size) {
  }

  void run() {
    for (Use *U : findUses())
      markUse(*U);
    for (Instruction *I : Spent)
      I->eraseFromParent();
    replaceWithHandles(Alloca, 0);
  }

private:
  SmallVector<Use *> findUses();
  void markUse(Use &U);
  void markOperation(CallInst &Call, Operation Op);
  int getElement(const Value &Handle) const;
  bool isOursOrNull(const Value &Pointer) const;
  void replaceWithHandles(Instruction &Pointer, int32_t Offset);

  AllocaInst &Alloca;
  const DataLayout &DL;
  unsigned Number, Size;
  SmallVector<Instruction *> Spent;
};

class R0SRegMarkers final : public FunctionPass {
public:
  static char ID;
  R0SRegMarkers() : FunctionPass(ID) {}

  bool doInitialization(Module &M) override {
    // llc may be given IR that no pipeline has seen.
    bool Changed = tagSRegs(M);
    Changed |= rejoinScopes(M);
    return prepareUnwinding(M) || Changed;
  }
  bool runOnFunction(Function &F) override;
};

} // namespace

/// The uses of every pointer that may lead into the alloca.
SmallVector<Use *> SRegRewriter::findUses() {
  SmallVector<Use *> Uses;
  SmallSetVector<Value *, 8> Pointers;
  Pointers.insert(&Alloca);
  for (unsigned I = 0; I != Pointers.size(); ++I)
    for (Use &U : Pointers[I]->uses()) {
      if (isa<GetElementPtrInst, PHINode, SelectInst, FreezeInst>(U.getUser()))
        Pointers.insert(U.getUser());
      else
        Uses.push_back(&U);
    }
  return Uses;
}

/// The one element that \p Handle certainly names, or else AnyElement.
int SRegRewriter::getElement(const Value &Handle) const {
  APInt Offset(DL.getIndexTypeSizeInBits(Handle.getType()), 0);
  const Value *Base = Handle.stripAndAccumulateConstantOffsets(
      DL, Offset, /*AllowNonInbounds=*/true);
  uint64_t Bytes = Offset.getZExtValue();
  if (Base != &Alloca || Bytes % SRegSlotSize || Bytes / SRegSlotSize >= Size)
    return Event::AnyElement;
  return Bytes / SRegSlotSize;
}

bool SRegRewriter::isOursOrNull(const Value &Pointer) const {
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(&Pointer, Objects);
  return all_of(Objects, [&](const Value *Object) {
    return Object == &Alloca || isa<ConstantPointerNull>(Object);
  });
}

void SRegRewriter::markOperation(CallInst &Call, Operation Op) {
  int Element = getElement(*Call.getArgOperand(0));
  switch (Op) {
  case Operation::Begin:
  case Operation::End:
    mark(&Call, Op == Operation::Begin ? EventKind::Begin : EventKind::End,
         Number);
    Spent.push_back(&Call);
    break;
  case Operation::Request:
  case Operation::Issue:
    mark(&Call, EventKind::Dirty, Number, Element);
    break;
  default:
    Instruction *After = Call.getNextNode();
    mark(&Call, EventKind::Use, Number);
    if (Op == Operation::Wait && Element != Event::AnyElement)
      mark(After, EventKind::Clean, Number, Element);
    mark(After, EventKind::Done, Number);
  }
}

void SRegRewriter::markUse(Use &U) {
  auto *I = cast<Instruction>(U.getUser());
  if (I->isLifetimeStartOrEnd())
    return Spent.push_back(I);
  if (I->isDroppable())
    return Value::dropDroppableUse(U);

  std::optional<Operation> Op = getOperation(*I);
  if (Op && U.getOperandNo() == 0)
    return markOperation(cast<CallInst>(*I), *Op);

  // Two SRegs that share a slot have one address, so comparing them captures.
  if (isa<ICmpInst>(I) && isOursOrNull(*I->getOperand(1 - U.getOperandNo())))
    return;

  // A callee may index the whole array, and may return with requests in flight.
  auto *Call = dyn_cast<CallBase>(I);
  bool IsLent = Call && Call->isArgOperand(&U) &&
                Call->doesNotCapture(U.getOperandNo()) &&
                !Call->paramHasAttr(U.getOperandNo(), Attribute::Returned);
  mark(I, IsLent ? EventKind::Dirty : EventKind::Capture, Number);
}

/// Erases \p Pointer. Each user gets a handle of its own, which is cheaper to
/// make again than to keep in a register.
void SRegRewriter::replaceWithHandles(Instruction &Pointer, int32_t Offset) {
  while (!Pointer.use_empty()) {
    Use &U = *Pointer.use_begin();
    auto *User = cast<Instruction>(U.getUser());
    APInt Step(32, 0);
    if (auto *GEP = dyn_cast<GetElementPtrInst>(User);
        GEP && GEP->getType()->isPointerTy() &&
        GEP->accumulateConstantOffset(DL, Step)) {
      replaceWithHandles(*GEP, (Step + Offset).getSExtValue());
      continue;
    }

    auto *Phi = dyn_cast<PHINode>(User);
    IRBuilder<> Builder(Phi ? Phi->getIncomingBlock(U)->getTerminator() : User);
    Value *Handle = emit(Builder, Operation::Address,
                         {Builder.getInt32(Number), Builder.getInt32(Offset)});
    if (Phi)
      Phi->setIncomingValueForBlock(Phi->getIncomingBlock(U), Handle);
    else
      U.set(Handle);
  }
  // Only debug records are left.
  Pointer.replaceAllUsesWith(PoisonValue::get(Pointer.getType()));
  Pointer.eraseFromParent();
}

/// The tagged allocas, each with its name if that is known.
static DenseMap<Value *, MDNode *> findTagged(Function &F) {
  DenseMap<Value *, MDNode *> Names;
  auto Refuse = [](Instruction &I) {
    reportError(I, "an automatic SReg must be an alloca of a fixed size in its "
                   "function's entry block");
    I.eraseFromParent();
  };
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<Operation> Op = getOperation(I);
    if (Op != Operation::Begin && Op != Operation::End)
      continue;
    auto *Alloca = dyn_cast<AllocaInst>(I.getOperand(0));
    if (!Alloca || !Alloca->isStaticAlloca())
      Refuse(I);
    else if (MDNode *&Name = Names[Alloca]; !Name)
      Name = I.getMetadata(NameMetadata);
  }
  return Names;
}

/// The instruction from which \p Block is leaving its function, if it does.
static Instruction *findDeparture(BasicBlock &Block) {
  Instruction *Last = Block.getTerminator();
  auto *Call = dyn_cast_or_null<CallInst>(Last->getPrevNonDebugInstruction());
  // A tail call promises to leave our allocas alone, and must stay last.
  if (isa<ReturnInst>(Last))
    return Call && Call->isTailCall() ? Call : Last;
  // This is what `resume` has become.
  return Call && Call->getCalledOperand()->getName() == "_Unwind_Resume"
             ? Call
             : nullptr;
}

/// Marks what concerns all \p Count SRegs: each way out, and each setjmp.
static void markFunctionEvents(Function &F, unsigned Count) {
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Call = dyn_cast<CallInst>(&I); Call && Call->canReturnTwice())
      mark(Call->getNextNode(), EventKind::Reenter);
  for (BasicBlock &Block : F)
    if (Instruction *Exit = findDeparture(Block)) {
      for (unsigned SReg = 0; SReg != Count; ++SReg)
        mark(Exit, EventKind::End, SReg);
      if (isa<CallInst>(Exit))
        mark(Exit, EventKind::Return);
    }
}

/// The scheduler takes time quadratic in a block's length, and thousands of
/// SRegs make for long blocks. It could move none of their operations anyway.
static void cutLongBlocks(Function &F) {
  constexpr unsigned MaxLength = 4096;
  SmallVector<Instruction *> Cuts;
  for (BasicBlock &Block : F) {
    unsigned Length = 0;
    for (Instruction &I : reverse(Block)) {
      if (auto *Alloca = dyn_cast<AllocaInst>(&I);
          Alloca && Alloca->isStaticAlloca())
        break;
      Length += !I.isDebugOrPseudoInst();
      if (Length >= MaxLength && getOperation(I) == Operation::Mark) {
        Cuts.push_back(&I);
        Length = 0;
      }
    }
  }
  for (Instruction *Cut : Cuts)
    Cut->getParent()->splitBasicBlock(Cut);
}

bool R0SRegMarkers::runOnFunction(Function &F) {
  if (!hasGranuleFlag(*F.getParent()))
    return false;
  DenseMap<Value *, MDNode *> Names = findTagged(F);

  SmallVector<AllocaInst *> SRegs;
  for (Instruction &I : F.getEntryBlock())
    if (Names.contains(&I))
      SRegs.push_back(cast<AllocaInst>(&I));
  if (SRegs.empty())
    return false;

  SmallVector<unsigned> Sizes;
  uint64_t Total = 0;
  IRBuilder<> Builder(&F.getEntryBlock().front());
  for (AllocaInst *SReg : SRegs) {
    uint64_t Size =
        divideCeil(SReg->getAllocationSize(F.getDataLayout())->getFixedValue(),
                   SRegSlotSize);
    if (Total <= MaxFrameSlots && Total + Size > MaxFrameSlots)
      reportError(*SReg, "a function cannot have more than " +
                             Twine(MaxFrameSlots) + " SRegs");
    Total += Size;
    Sizes.push_back(Total > MaxFrameSlots ? 0 : Size);
    emit(Builder, Operation::Declare, Builder.getInt32(Sizes.back()))
        ->setMetadata(NameMetadata, Names[SReg]);
  }

  separateInvokes(F);
  markFunctionEvents(F, SRegs.size());
  for (auto [Number, SReg] : enumerate(SRegs))
    SRegRewriter(*SReg, Number, Sizes[Number]).run();
  cutLongBlocks(F);
  return true;
}

char R0SRegMarkers::ID = 0;

INITIALIZE_PASS(R0SRegMarkers, "r0-sreg-markers", "R0 SReg markers", false,
                false)

FunctionPass *llvm::createR0SRegMarkersPass() { return new R0SRegMarkers(); }
