//===- Translator.cpp - From paired instructions to value flow ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translator.h"
#include "Constraints.h"
#include "Exits.h"
#include "Recipes.h"

using namespace llvm;
using namespace llvm::coloring;
using namespace llvm::coloring::flow;

namespace {

class Translator {
public:
  Translator(MachineFunction &MF, const Snapshot &Before, const VirtRegMap *VRM)
      : MF(MF), TRI(*MF.getSubtarget().getRegisterInfo()), Before(Before),
        Blocks(pairInstructions(MF, Before)), Where(MF, Before, VRM, Flow),
        Known(*MF.getSubtarget().getInstrInfo(), Before, Where),
        Rules(MF, Before, Where) {}

  std::optional<Fault> run();

private:
  /// What is known of an allocated instruction before any step is emitted.
  struct Reading {
    std::optional<OperandMatch> Match;
    /// The originals that it repeats, or has folded in.
    SmallVector<Recompute, 1> Recomputed;
    /// The original input that its spill slot must hold, if that is settled.
    const MachineOperand *InMemory = nullptr;
  };

  Reading read(ArrayRef<Pairing> Rest);
  void translateBlock(const MachineBasicBlock &MBB, ArrayRef<Reading> Readings);
  void leave(const Exit &Way, ArrayRef<Pairing> Skipped);

  void translateRemoved(const Original &O);
  void translateAdded(const MachineInstr &MI, const Reading &R);
  void translateKept(const Original &O, const Reading &R,
                     const OperandMatch &Match);
  void translateReplaced(const Original &O, const MachineInstr &MI,
                         const Reading &R);
  void expectFoldedInputs(const MachineInstr &Old, const MachineInstr &MI,
                          const Reading &R, bool WritesSlot);
  void moveCopies(const MachineInstr &First);

  void expect(SmallVector<Facts, 1> Alternatives, Fault Otherwise);
  Facts isIn(const MachineOperand &Old, const MachineOperand &Place);
  Cells overwrite(const MachineOperand &Old, const MachineOperand &Place);
  void define(const Original &O, const MachineOperand &Old, ArrayRef<Cell> In);
  void voidBeside(const MachineOperand &Old);
  void clobberDefs(const MachineInstr &MI);
  void clobberMasks(const MachineInstr &MI);
  void lose(const Cells &Parts);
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

  Fault here(Fault F) const { return {F.What, F.Reg, Block, Current}; }

  void fail(std::optional<Fault> F) {
    if (F && !Found)
      Found = here(*F);
  }

  /// The flow's block 0 sets the scene for the function's entry.
  static unsigned flowBlock(const MachineBasicBlock &MBB) {
    return MBB.getNumber() + 1;
  }

  const MachineFunction &MF;
  const TargetRegisterInfo &TRI;
  const Snapshot &Before;
  std::vector<std::vector<Pairing>> Blocks;
  Program Flow;
  Places Where;
  Recipes Known;
  Constraints Rules;

  const MachineBasicBlock *Block = nullptr;
  Pairing Current;
  std::vector<Step> Steps;
  /// What it would mean for each expectation to fail, by its ID.
  std::vector<Fault> Expectations;
  std::optional<Fault> Found;
};

} // namespace

Cells Translator::writtenBy(const MachineOperand &MO) {
  MCRegister Reg = Where.registerOf(MO);
  return Reg && TRI.isConstantPhysReg(Reg) ? Cells() : Where.partsOf(Reg);
}

void Translator::expect(SmallVector<Facts, 1> Alternatives, Fault Otherwise) {
  emit(Expect{std::move(Alternatives), unsigned(Expectations.size())});
  Expectations.push_back(here(Otherwise));
}

/// That a register or a stack slot holds the value of \p Old.
Facts Translator::isIn(const MachineOperand &Old, const MachineOperand &Place) {
  return heldIn(
      Where.namesOf(Old),
      Place.isFI() ? Where.cellsWithin(Where.cellsOfSlot(Place.getIndex()), Old)
                   : Where.cellsOf(Place));
}

/// The cells of a register or a stack slot that receive the result \p Old.
Cells Translator::overwrite(const MachineOperand &Old,
                            const MachineOperand &Place) {
  if (Place.isReg())
    return writtenBy(Place);
  Cells Slot = Where.cellsOfSlot(Place.getIndex());
  if (!Old.readsReg())
    emit(Clobber{Slot});
  return Where.cellsWithin(Slot, Old);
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
  // Coalescing marks a write to part of a register as a write to all of it.
  if (Old.isImplicit() && Reg.isVirtual() &&
      &Old != &*writesOf(*O.Copy).begin() &&
      Reg == writesOf(*O.Copy).begin()->getReg())
    return;
  Names Written = Where.namesOf(Old);
  voidBeside(Old);
  emitWrite(Define{Written});
  emit(Clobber{Cells(In)});

  Hold Step;
  Cells Recipe = &Old == &O.Copy->getOperand(0) ? Known.cellsOf(O) : Cells();
  for (ArrayRef<Cell> Holder : {In, ArrayRef(Recipe)})
    for (auto [Value, C] : zip(Written, Holder))
      Step.Gained.emplace_back(Value, C);
  emit(std::move(Step));
}

/// Both programs receive new values in these parts of physical registers.
void Translator::defineInPlace(ArrayRef<Cell> Parts) {
  emitWrite(Define{Names(Parts)});
  emit(Clobber{Cells(Parts)});
  emit(Hold{heldIn(Parts, Parts)});
}

/// Neither program may count on these parts of physical registers any more.
void Translator::lose(const Cells &Parts) {
  emit(Clobber{Parts});
  emitWrite(Undefine{Parts});
}

void Translator::clobberMasks(const MachineInstr &MI) {
  for (const MachineOperand &MO : MI.operands())
    if (MO.isRegMask())
      lose(Where.partsClobberedBy(MO.getRegMask()));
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
  std::optional<DestSourcePair> Copy = Before.asCopy(Old);
  if (!Copy && !Old.isImplicitDef()) {
    if (!O.IsRemovable)
      fail(Fault{Fault::Removed});
    for (const MachineOperand &MO : writesOf(Old))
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
  for (const MachineOperand &MO : writesOf(Old)) {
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
    if (std::optional<DestSourcePair> Copy = Before.asCopy(*MI)) {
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
void Translator::translateAdded(const MachineInstr &MI, const Reading &R) {
  if (MI.isKill())
    return;
  fail(Rules.checkNew(MI));
  if (Before.asCopy(MI)) {
    if (!MI.isBundledWithPred() || MI.getPrevNode()->isBundle())
      moveCopies(MI);
    return;
  }

  // A result may overwrite an input, so the inputs are tested first.
  for (const Recompute &Step : R.Recomputed)
    emit(Clobber{Step.To});
  for (const Recompute &Step : R.Recomputed)
    emit(Step);

  SmallVector<int, 1> Slots = Before.spillSlotsOf(MI);
  Cells Slot = Slots.empty() ? Cells() : Where.cellsOfSlot(Slots.front());
  clobberDefs(MI);
  if (MI.mayStore())
    emit(Clobber{Slot});

  if (!R.Recomputed.empty()) {
    emit(Recompute{Slots.empty() ? writtenBy(MI.getOperand(0)) : Slot,
                   R.Recomputed.front().To,
                   {}});
  } else if (Before.isSpillOrReload(MI)) {
    Cells Registers;
    for (const MachineOperand &MO : MI.explicit_operands())
      if (MO.isReg())
        append_range(Registers, MO.isDef() ? writtenBy(MO) : Where.cellsOf(MO));
    emit(MI.mayStore() ? Recompute{Slot, Registers, {}}
                       : Recompute{Registers, Slot, {}});
  } else if (!MI.isImplicitDef()) {
    fail(Fault{Fault::Unexplained});
  }
}

/// An instruction whose operands can be told apart.
void Translator::translateKept(const Original &O, const Reading &R,
                               const OperandMatch &Match) {
  const MachineInstr &Old = *O.Copy;
  fail(Rules.checkKept(Old, Match));
  for (const Recompute &Load : R.Recomputed)
    emit(Load);

  SmallVector<Facts, 1> AllInputs(Match.Orders.size());
  for (const MachineOperand &MO : readsOf(Old)) {
    SmallVector<Facts, 1> ThisInput;
    for (auto [Order, All] : zip(Match.Orders, AllInputs)) {
      ThisInput.push_back(isIn(MO, Match.at(MO, Order)));
      append_range(All, ThisInput.back());
    }
    expect(std::move(ThisInput), {Fault::WrongValue, MO.getReg()});
  }
  if (AllInputs.size() > 1)
    expect(std::move(AllInputs), {Fault::StrayInput});

  clobberMasks(Old);
  for (const MachineOperand &MO : writesOf(Old))
    define(O, MO, overwrite(MO, Match.at(MO)));
}

/// The target is trusted with the order of a folded instruction's inputs, but
/// all must be there, and no others.
void Translator::expectFoldedInputs(const MachineInstr &Old,
                                    const MachineInstr &MI, const Reading &R,
                                    bool WritesSlot) {
  for (const Recompute &Load : R.Recomputed) {
    emit(Clobber{Load.To});
    emit(Load);
  }
  auto Sources =
      make_filter_range(MI.operands(), [&](const MachineOperand &MO) {
        return isRead(MO) || Before.isSpillSlot(MO);
      });

  for (const MachineOperand &MO : readsOf(Old)) {
    SmallVector<Facts, 1> Alternatives;
    if (isVirtual(MO)) {
      for (const MachineOperand &Source : Sources)
        if (Source.isFI() || &MO != R.InMemory)
          Alternatives.push_back(isIn(MO, Source));
      for (const Recompute &Load : R.Recomputed)
        Alternatives.push_back(
            heldIn(Where.namesOf(MO), Where.cellsWithin(Load.To, MO)));
    } else {
      Alternatives.push_back(isIn(MO, MO));
    }
    expect(std::move(Alternatives), {Fault::WrongValue, MO.getReg()});
  }

  // A folded load brings the registers of its address.
  if (!R.Recomputed.empty())
    return;
  for (const MachineOperand &Source : Sources) {
    if (Source.isFI() ? WritesSlot : Source.isImplicit())
      continue;
    SmallVector<Facts, 1> Alternatives;
    for (const MachineOperand &MO : Old.all_uses())
      if (MO.getReg())
        Alternatives.push_back(MO.isUndef() ? Facts() : isIn(MO, Source));
    expect(std::move(Alternatives), {Fault::StrayInput});
  }
}

/// A folded instruction, or a branch rebuilt when its edge was split.
void Translator::translateReplaced(const Original &O, const MachineInstr &MI,
                                   const Reading &R) {
  const MachineInstr &Old = *O.Copy;
  bool IsFolded = !R.Recomputed.empty() || !Before.spillSlotsOf(MI).empty();
  bool IsRebuilt = Old.isBranch() && MI.isBranch() && &MI != O.Address;
  if (!IsFolded && !IsRebuilt)
    return fail(Fault{Fault::Altered});
  fail(Rules.checkNew(MI));

  bool WritesSlot = MI.mayStore() && !Old.mayStore() && !Old.isCall();
  expectFoldedInputs(Old, MI, R, WritesSlot);
  clobberMasks(MI);
  clobberDefs(MI);

  auto Results =
      make_filter_range(MI.operands(), [&](const MachineOperand &MO) {
        return isWrite(MO) ? !MO.isImplicit()
                           : WritesSlot && Before.isSpillSlot(MO);
      });
  auto Result = Results.begin();
  for (const MachineOperand &MO : writesOf(Old)) {
    Cells In;
    if (!MO.isImplicit() && Result != Results.end())
      In = overwrite(MO, *Result++);
    else if (!isVirtual(MO) && MI.definesRegister(MO.getReg(), &TRI))
      In = Where.cellsOf(MO);
    else if (isVirtual(MO) && !MO.isImplicit())
      fail(Fault{Fault::Altered});
    define(O, MO, In);
  }
}

/// Reads the first pairing of \p Rest, which runs to the end of its block.
Translator::Reading Translator::read(ArrayRef<Pairing> Rest) {
  const Pairing &P = Rest.front();
  Reading R;
  if (!P.After)
    return R;
  MachineInstr &MI = *P.After;
  if (!P.Before) {
    if (P.Repeats || !(Before.asCopy(MI) || Before.isSpillOrReload(MI)))
      R.Recomputed = Known.repeat(P.Repeats, MI);
    return R;
  }

  const MachineInstr &Old = *P.Before->Copy;
  R.Match = matchOperands(Old, MI, Before);
  if (R.Match) {
    for (const MachineOperand &MO : make_filter_range(readsOf(Old), isVirtual))
      if (const MachineOperand &Place = R.Match->at(MO);
          Place.isFI() && !Before.isSpillSlot(Place))
        append_range(R.Recomputed, Known.loadsFrom(Place.getIndex()));
  } else if (MI.mayLoad()) {
    R.InMemory = settleComparison(Rest, Before);
    if (!Old.mayLoad() || Old.isCall())
      R.Recomputed = Known.foldedLoads(MI);
  }
  return R;
}

/// Takes an edge that passes over \p Skipped, the rest of the block.
void Translator::leave(const Exit &Way, ArrayRef<Pairing> Skipped) {
  if (Skipped.empty() && Way.Masks.empty())
    return emit(Branch{flowBlock(*Way.Target)});
  emit(Branch{unsigned(Flow.Blocks.size())});
  std::vector<Step> Outer = std::exchange(Steps, {});

  // A later pass has a landing pad reload the pointers that a statepoint moved.
  Cells Relocated;
  if (Way.From && Way.From->After->getOpcode() == TargetOpcode::STATEPOINT)
    for (const MachineOperand &MO : Way.From->After->defs())
      append_range(Relocated, Where.cellsOf(MO));
  for (const uint32_t *Mask : Way.Masks) {
    Cells Lost = Where.partsClobberedBy(Mask);
    erase_if(Lost, [&](Cell C) { return is_contained(Relocated, C); });
    lose(Lost);
  }
  // LLVM counts what is written later as live on this edge, but undefined.
  for (const Pairing &P : Skipped)
    if (P.Before)
      for (const MachineOperand &MO : writesOf(*P.Before->Copy))
        emitWrite(Undefine{Where.namesOf(MO)});
  emit(Branch{flowBlock(*Way.Target)});
  Flow.Blocks.push_back(std::exchange(Steps, std::move(Outer)));
}

void Translator::translateBlock(const MachineBasicBlock &MBB,
                                ArrayRef<Reading> Readings) {
  Block = &MBB;
  ArrayRef<Pairing> Pairings = Blocks[MBB.getNumber()];
  for (MCRegister Argument : Before.argumentsOfPad(MBB))
    defineInPlace(Where.partsOf(Argument));

  SmallDenseMap<const Pairing *, SmallVector<Exit, 2>> Exits;
  for (const Exit &Way : findExits(MBB, Pairings))
    Exits[Way.From].push_back(Way);

  for (auto [P, R] : zip_equal(Pairings, Readings)) {
    Current = P;
    if (!P.After)
      translateRemoved(*P.Before);
    else if (!P.Before)
      translateAdded(*P.After, R);
    else if (R.Match)
      translateKept(*P.Before, R, *R.Match);
    else
      translateReplaced(*P.Before, *P.After, R);
    for (const Exit &Way : Exits.lookup(&P))
      leave(Way, ArrayRef(&P + 1, Pairings.end()));
  }
  for (const Exit &Way : Exits.lookup(nullptr))
    leave(Way, {});
  Flow.Blocks[flowBlock(MBB)] = std::exchange(Steps, {});
}

std::optional<Fault> Translator::run() {
  // Recipes get cells only on demand, so every demand comes before any step.
  std::vector<std::vector<Reading>> Readings(Blocks.size());
  for (auto [Pairings, OfBlock] : zip_equal(Blocks, Readings))
    for (ArrayRef<Pairing> Rest = Pairings; !Rest.empty();
         Rest = Rest.drop_front())
      OfBlock.push_back(read(Rest));

  Flow.Blocks.resize(MF.getNumBlockIDs() + 1);
  defineInPlace(Where.partsInUse());
  emit(Branch{flowBlock(MF.front())});
  Flow.Blocks.front() = std::exchange(Steps, {});

  for (const MachineBasicBlock &MBB : MF)
    translateBlock(MBB, Readings[MBB.getNumber()]);
  if (Found)
    return Found;
  if (std::optional<unsigned> ID = findUnmetExpectation(Flow))
    return Expectations[*ID];
  return std::nullopt;
}

std::optional<Fault> coloring::findFault(MachineFunction &MF,
                                         const Snapshot &Before,
                                         const VirtRegMap *VRM) {
  return Translator(MF, Before, VRM).run();
}
