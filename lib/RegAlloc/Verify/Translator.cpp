//===- Translator.cpp - From paired instructions to value flow ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translator.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace llvm;
using namespace llvm::coloring;
using namespace llvm::coloring::flow;

namespace {

class Translator {
public:
  Translator(const MachineFunction &MF, Snapshot &Before, const VirtRegMap *VRM)
      : MF(MF), TII(*MF.getSubtarget().getInstrInfo()),
        TRI(*MF.getSubtarget().getRegisterInfo()),
        Blocks(Before.pairInstructions()), Where(MF, Before, VRM, Flow),
        Known(Before, Where) {}

  std::optional<Fault> run();

private:
  void findRecomputations();
  void translateBlock(const MachineBasicBlock &MBB);
  void leaveEarly(const MachineBasicBlock &Target, ArrayRef<Pairing> Skipped);

  void translateRemoved(const Original &O);
  void translateAdded(const MachineInstr &MI);
  void translateKept(const Original &O, const MachineInstr &MI);
  void translateReplaced(const Original &O, const MachineInstr &MI);
  void checkConstraints(const MachineInstr &Old, const MachineInstr &New);
  void moveCopies(const MachineInstr &First);

  void expect(const MachineOperand &Old, ArrayRef<Cells> Sources);
  void define(const Original &O, const MachineOperand &Old, ArrayRef<Cell> In);
  void voidBeside(const MachineOperand &Old);
  void clobberDefs(const MachineInstr &MI);
  void clobberMasks(const MachineInstr &MI);
  void defineInPlace(ArrayRef<Cell> Parts);
  Cells writtenBy(const MachineOperand &MO);

  void emit(Step S) { Steps.push_back(std::move(S)); }

  /// Emits a step that writes names, and empties the recipes that read them.
  template <typename StepOnNames> void emitWrite(StepOnNames S) {
    for (Name N : S.To)
      if (Cells Stale = Known.cellsThatDependOn(N); !Stale.empty())
        emit(Clobber{Stale});
    if (!S.To.empty())
      emit(std::move(S));
  }

  void fail(Fault::Kind What, Register Reg = Register()) {
    if (!Found)
      Found = {What, Block, Current, Reg};
  }

  /// The flow's block 0 sets the scene for the function's entry.
  static unsigned flowBlock(const MachineBasicBlock &MBB) {
    return MBB.getNumber() + 1;
  }

  const MachineFunction &MF;
  const TargetInstrInfo &TII;
  const TargetRegisterInfo &TRI;
  std::vector<std::vector<Pairing>> Blocks;
  Program Flow;
  Places Where;
  Recipes Known;
  DenseMap<const MachineInstr *, SmallVector<Recompute, 1>> Recomputations;

  const MachineBasicBlock *Block = nullptr;
  Pairing Current;
  std::vector<Step> Steps;
  /// What it would mean for each expectation to fail, by its ID.
  std::vector<Fault> Expectations;
  std::optional<Fault> Found;
};

} // namespace

static bool isRead(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg() && MO.isUse() && !MO.isUndef();
}

static bool isWrite(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg() && MO.isDef();
}

/// Whether \p New is \p Old but for its registers. Physical implicit operands
/// come and go in rewriting, so they are taken from \p Old.
static bool hasSameForm(const MachineInstr &Old, const MachineInstr &New) {
  if (Old.getOpcode() != New.getOpcode())
    return false;
  for (auto [Index, A] : enumerate(Old.operands())) {
    if (A.isReg() && A.isImplicit() && !A.getReg().isVirtual())
      continue;
    if (Index >= New.getNumOperands())
      return false;
    const MachineOperand &B = New.getOperand(Index);
    bool Same = A.isReg() && A.getReg().isVirtual()
                    ? B.isReg() && A.isDef() == B.isDef()
                    : A.isIdenticalTo(B) || (A.isMBB() && B.isMBB());
    if (!Same)
      return false;
  }
  return true;
}

static bool isKept(const Pairing &P) {
  return hasSameForm(*P.Before->Copy, *P.After);
}

Cells Translator::writtenBy(const MachineOperand &MO) {
  MCRegister Reg = Where.registerOf(MO);
  return Reg && TRI.isConstantPhysReg(Reg) ? Cells() : Where.partsOf(Reg);
}

/// Expects the value of \p Old, part by part, in one of \p Sources.
void Translator::expect(const MachineOperand &Old, ArrayRef<Cells> Sources) {
  unsigned ID = Expectations.size();
  Expectations.push_back({Fault::WrongValue, Block, Current, Old.getReg()});
  for (auto [Position, Value] : enumerate(Where.namesOf(Old))) {
    Expect Step{Value, {}, ID};
    for (const Cells &Source : Sources)
      if (Position < Source.size())
        Step.In.push_back(Source[Position]);
    emit(std::move(Step));
  }
}

void Translator::voidBeside(const MachineOperand &Old) {
  emitWrite(Undefine{Where.namesVoidedBy(Old)});
}

/// Gives \p Old a new value, which \p In and the instruction's recipe hold.
void Translator::define(const Original &O, const MachineOperand &Old,
                        ArrayRef<Cell> In) {
  Register Reg = Old.getReg();
  if (Reg.isPhysical() && TRI.isConstantPhysReg(Reg))
    return;
  Names Written = Where.namesOf(Old);
  voidBeside(Old);
  emitWrite(Define{Written});
  emit(Clobber{Cells(In)});

  Hold Step;
  Cells Recipe = &Old == &O.Copy->getOperand(0) ? Known.cellsOf(O) : Cells();
  for (ArrayRef<Cell> Holder : {In, ArrayRef(Recipe)})
    for (auto [Value, C] : zip(Written, Holder))
      Step.Facts.emplace_back(Value, C);
  emit(std::move(Step));
}

/// Both programs receive new values in these parts of physical registers.
void Translator::defineInPlace(ArrayRef<Cell> Parts) {
  emitWrite(Define{Names(Parts)});
  emit(Clobber{Cells(Parts)});
  Hold Step;
  for (Cell Part : Parts)
    Step.Facts.emplace_back(Part, Part);
  emit(std::move(Step));
}

void Translator::clobberMasks(const MachineInstr &MI) {
  for (const MachineOperand &MO : MI.operands())
    if (MO.isRegMask()) {
      const Cells &Parts = Where.partsClobberedBy(MO.getRegMask());
      emit(Clobber{Parts});
      emitWrite(Undefine{Parts});
    }
}

void Translator::clobberDefs(const MachineInstr &MI) {
  // Rewriting marks a write to part of a register as a write to all of it.
  auto OnlyMarksSuperRegister = [&](const MachineOperand &MO) {
    return MO.isImplicit() && any_of(MI.defs(), [&](const MachineOperand &Def) {
             return Def.isReg() && TRI.isSuperRegister(Where.registerOf(Def),
                                                       Where.registerOf(MO));
           });
  };
  for (const MachineOperand &MO : MI.operands())
    if (isWrite(MO) && !OnlyMarksSuperRegister(MO))
      emit(Clobber{writtenBy(MO)});
}

/// An instruction that only the original program runs.
void Translator::translateRemoved(const Original &O) {
  const MachineInstr &Old = *O.Copy;
  std::optional<DestSourcePair> Copy = TII.isCopyInstr(Old);
  if (!Copy && !Old.isImplicitDef()) {
    if (!O.IsRemovable)
      fail(Fault::Removed);
    for (const MachineOperand &MO : make_filter_range(Old.operands(), isWrite))
      define(O, MO, {});
    return;
  }

  Assign Copied;
  if (Copy && isRead(*Copy->Source))
    for (auto [To, From] :
         zip(Where.namesOf(*Copy->Destination), Where.namesOf(*Copy->Source))) {
      Copied.To.push_back(To);
      Copied.From.push_back(From);
    }
  emitWrite(Copied);
  for (const MachineOperand &MO : make_filter_range(Old.operands(), isWrite)) {
    Names Rest = Where.namesOf(MO);
    erase_if(Rest, [&](Name N) { return is_contained(Copied.To, N); });
    emitWrite(Undefine{Rest});
    voidBeside(MO);
  }
}

/// A copy, or a bundle of copies that happen at once.
void Translator::moveCopies(const MachineInstr &First) {
  Move Step;
  Cells Unfilled;
  for (auto MI = First.getIterator();; ++MI) {
    if (std::optional<DestSourcePair> Copy = TII.isCopyInstr(*MI)) {
      Cells To = writtenBy(*Copy->Destination);
      Cells From =
          Copy->Source->isUndef() ? Cells() : Where.cellsOf(*Copy->Source);
      size_t Width = std::min(To.size(), From.size());
      Step.To.append(To.begin(), To.begin() + Width);
      Step.From.append(From.begin(), From.begin() + Width);
      Unfilled.append(To.begin() + Width, To.end());
    }
    if (!MI->isBundledWithSucc())
      break;
  }
  emit(std::move(Step));
  emit(Clobber{Unfilled});
}

/// An instruction that only the allocated program runs.
void Translator::translateAdded(const MachineInstr &MI) {
  if (MI.isKill())
    return;
  if (TII.isCopyInstr(MI)) {
    if (!MI.isBundledWithPred() || MI.getPrevNode()->isBundle())
      moveCopies(MI);
    return;
  }

  SmallVector<int, 1> Slots = spillSlotsOf(MI);
  Cells Slot = Slots.empty() ? Cells() : Where.cellsOfSlot(Slots.front());
  clobberDefs(MI);
  if (MI.mayStore())
    emit(Clobber{Slot});

  if (Current.Repeats) {
    auto Repetition = Recomputations.find(&MI);
    if (Repetition == Recomputations.end())
      return fail(Fault::Unexplained);
    emit(Repetition->second.front());
  } else if (isSpillOrReload(MI)) {
    Cells Registers;
    for (const MachineOperand &MO : MI.explicit_operands())
      if (MO.isReg())
        append_range(Registers, MO.isDef() ? writtenBy(MO) : Where.cellsOf(MO));
    emit(MI.mayStore() ? Recompute{Slot, Registers, {}}
                       : Recompute{Registers, Slot, {}});
  } else if (!MI.isImplicitDef()) {
    fail(Fault::Unexplained);
  }
}

/// What the machine asks of an instruction's registers, whatever they hold.
void Translator::checkConstraints(const MachineInstr &Old,
                                  const MachineInstr &New) {
  auto Allocated = [&](const MachineOperand &MO) {
    return Where.registerOf(
        MO.getReg().isVirtual() ? New.getOperand(MO.getOperandNo()) : MO);
  };
  for (const MachineOperand &Def : make_filter_range(Old.operands(), isWrite)) {
    MCRegister Reg = Allocated(Def);
    if (Def.getReg().isVirtual() && (!Reg || MF.getRegInfo().isReserved(Reg)))
      return fail(Fault::ReservedRegister, Def.getReg());
    if (Def.isTied()) {
      const MachineOperand &Use =
          Old.getOperand(Old.findTiedOperandIdx(Def.getOperandNo()));
      if (isRead(Use) && Allocated(Use) != Reg)
        fail(Fault::BrokenTie, Def.getReg());
    }
    if (Def.isEarlyClobber())
      for (const MachineOperand &Use : Old.operands())
        if (isRead(Use) && !TRI.regsOverlap(Def.getReg(), Use.getReg()) &&
            TRI.regsOverlap(Reg, Allocated(Use)))
          fail(Fault::EarlyClobber, Use.getReg());
  }
}

/// An instruction whose operands are where they were, unless it was commuted.
void Translator::translateKept(const Original &O, const MachineInstr &MI) {
  const MachineInstr &Old = *O.Copy;
  checkConstraints(Old, MI);
  auto CellsOf = [&](const MachineOperand &MO) {
    return Where.cellsOf(
        MO.getReg().isVirtual() ? MI.getOperand(MO.getOperandNo()) : MO);
  };

  for (const MachineOperand &MO : make_filter_range(Old.operands(), isRead)) {
    SmallVector<Cells, 2> Sources = {CellsOf(MO)};
    if (MI.isCommutable() && MO.getReg().isVirtual())
      for (const MachineOperand &Other : MI.explicit_uses()) {
        unsigned A = MO.getOperandNo(), B = Other.getOperandNo();
        if (A != B && Other.isReg() && TII.findCommutedOpIndices(MI, A, B))
          Sources.push_back(Where.cellsOf(Other));
      }
    expect(MO, Sources);
  }
  clobberMasks(Old);
  for (const MachineOperand &MO : make_filter_range(Old.operands(), isWrite))
    define(O, MO, CellsOf(MO));
}

/// A folded instruction, or a branch rebuilt when its edge was split. The
/// target is trusted with the order of its operands, but all must be there.
void Translator::translateReplaced(const Original &O, const MachineInstr &MI) {
  const MachineInstr &Old = *O.Copy;
  SmallVector<Cells> Sources, Results;
  for (int Slot : spillSlotsOf(MI)) {
    Sources.push_back(Where.cellsOfSlot(Slot));
    if (MI.mayStore() && !Old.mayStore() && !Old.isCall())
      Results.push_back(Sources.back());
  }
  for (const Recompute &Load : Recomputations.lookup(&MI)) {
    emit(Clobber{Load.To});
    emit(Load);
    Sources.push_back(Load.To);
  }
  if (Sources.empty() && !(Old.isBranch() && MI.isBranch()))
    return fail(Fault::Altered);

  for (const MachineOperand &MO : MI.operands())
    if (isRead(MO))
      Sources.push_back(Where.cellsOf(MO));
    else if (isWrite(MO) && !MO.isImplicit())
      Results.push_back(writtenBy(MO));
  for (const MachineOperand &MO : make_filter_range(Old.operands(), isRead))
    expect(MO, MO.getReg().isVirtual() ? Sources
                                       : SmallVector<Cells>{Where.cellsOf(MO)});

  clobberMasks(MI);
  clobberDefs(MI);
  const Cells *Result = Results.begin();
  for (const MachineOperand &MO : make_filter_range(Old.operands(), isWrite)) {
    Cells In;
    if (!MO.isImplicit() && Result != Results.end())
      In = *Result++;
    else if (MO.getReg().isPhysical() && MI.definesRegister(MO.getReg(), &TRI))
      In = Where.cellsOf(MO);
    if (In.empty() && MO.getReg().isVirtual())
      fail(Fault::Altered);
    emit(Clobber{In});
    define(O, MO, In);
  }
}

/// Recipes get cells only on demand, so every demand comes before any step.
void Translator::findRecomputations() {
  for (ArrayRef<Pairing> Pairings : Blocks)
    for (const Pairing &P : Pairings) {
      if (P.Repeats) {
        SmallVector<int, 1> Slots = spillSlotsOf(*P.After);
        Cells To = Slots.empty() ? writtenBy(P.After->getOperand(0))
                                 : Where.cellsOfSlot(Slots.front());
        if (auto Step = Known.repeat(*P.Repeats, *P.After, To))
          Recomputations[P.After] = {*Step};
      } else if (P.Before && P.After && P.After->mayLoad() && !isKept(P)) {
        Recomputations[P.After] = Known.foldedLoads(*P.After);
      }
    }
}

/// Takes the edge by which a call throws or an `asm goto` jumps, which passes
/// over the rest of the block.
void Translator::leaveEarly(const MachineBasicBlock &Target,
                            ArrayRef<Pairing> Skipped) {
  emit(Branch{unsigned(Flow.Blocks.size())});
  std::vector<Step> Outer = std::exchange(Steps, {});
  // LLVM counts what is written later as live on this edge, but undefined.
  for (const Pairing &P : Skipped)
    if (P.Before)
      for (const MachineOperand &MO : P.Before->Copy->all_defs())
        emitWrite(Undefine{Where.namesOf(MO)});
  emit(Branch{flowBlock(Target)});
  Flow.Blocks.push_back(std::exchange(Steps, std::move(Outer)));
}

/// The pairing from which control passes to \p Successor, if not from the end.
static const Pairing *findEarlyExit(ArrayRef<Pairing> Pairings,
                                    const MachineBasicBlock &Successor) {
  auto IsTarget = [&](const MachineOperand &MO) {
    return MO.isMBB() && MO.getMBB() == &Successor;
  };
  if (Successor.isEHPad() || Successor.isInlineAsmBrIndirectTarget())
    for (const Pairing &P : reverse(Pairings))
      if (P.After &&
          (Successor.isEHPad() ? P.After->isCall()
                               : P.After->isInlineAsm() &&
                                     any_of(P.After->operands(), IsTarget)))
        return &P;
  return nullptr;
}

void Translator::translateBlock(const MachineBasicBlock &MBB) {
  Block = &MBB;
  ArrayRef<Pairing> Pairings = Blocks[MBB.getNumber()];
  // The unwinder passes a landing pad its arguments.
  if (MBB.isEHPad())
    for (const Pairing &P : Pairings)
      if (P.Before && P.Before->Copy->isCopy()) {
        Register Source = P.Before->Copy->getOperand(1).getReg();
        if (Source.isPhysical() && MBB.isLiveIn(Source) &&
            !MF.getRegInfo().isReserved(Source))
          defineInPlace(Where.partsOf(Source));
      }

  SmallDenseMap<const Pairing *, SmallVector<const MachineBasicBlock *>> Exits;
  for (const MachineBasicBlock *Successor : MBB.successors())
    Exits[findEarlyExit(Pairings, *Successor)].push_back(Successor);

  for (const Pairing &P : Pairings) {
    Current = P;
    if (!P.After)
      translateRemoved(*P.Before);
    else if (!P.Before)
      translateAdded(*P.After);
    else if (isKept(P))
      translateKept(*P.Before, *P.After);
    else
      translateReplaced(*P.Before, *P.After);
    for (const MachineBasicBlock *Target : Exits.lookup(&P))
      leaveEarly(*Target, ArrayRef(&P + 1, Pairings.end()));
  }
  for (const MachineBasicBlock *Target : Exits.lookup(nullptr))
    emit(Branch{flowBlock(*Target)});
  Flow.Blocks[flowBlock(MBB)] = std::exchange(Steps, {});
}

std::optional<Fault> Translator::run() {
  findRecomputations();
  Flow.Blocks.resize(MF.getNumBlockIDs() + 1);
  defineInPlace(to_vector(seq(1U, TRI.getNumRegs())));
  emit(Branch{flowBlock(MF.front())});
  Flow.Blocks.front() = std::exchange(Steps, {});

  for (const MachineBasicBlock &MBB : MF)
    translateBlock(MBB);
  if (Found)
    return Found;
  if (std::optional<unsigned> ID = findUnmetExpectation(Flow))
    return Expectations[*ID];
  return std::nullopt;
}

std::optional<Fault> coloring::findFault(const MachineFunction &MF,
                                         Snapshot &Before,
                                         const VirtRegMap *VRM) {
  return Translator(MF, Before, VRM).run();
}
