//===- Translator.cpp - From paired instructions to value flow ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Translator.h"
#include "Constraints.h"
#include "Exits.h"
#include "StepWriter.h"
#include "llvm/CodeGen/PseudoSourceValue.h"
#include "llvm/Support/SaveAndRestore.h"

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
        Rules(MF, Before, Where), Out(TRI, Before, Where, Known) {}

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
  void expectOwedCopies();

  void expect(SmallVector<Facts, 1> Alternatives, Fault Otherwise);
  Facts isIn(const MachineOperand &Old, const MachineOperand &Place);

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
  StepWriter Out;

  const MachineBasicBlock *Block = nullptr;
  Pairing Current;
  /// The reserved registers that original copies wrote since the last pair.
  SmallVector<std::pair<const MachineOperand *, Pairing>, 1> Owed;
  /// What it would mean for each expectation to fail, by its ID.
  std::vector<Fault> Expectations;
  std::optional<Fault> Found;
};

} // namespace

void Translator::expect(SmallVector<Facts, 1> Alternatives, Fault Otherwise) {
  Out.emit(Expect{std::move(Alternatives), unsigned(Expectations.size())});
  Expectations.push_back(here(Otherwise));
}

/// That a register or a stack slot holds the value of \p Old.
Facts Translator::isIn(const MachineOperand &Old, const MachineOperand &Place) {
  return heldIn(
      Where.namesOf(Old),
      Place.isFI() ? Where.cellsWithin(Where.cellsOfSlot(Place.getIndex()), Old)
                   : Where.cellsOf(Place));
}

/// An instruction that only the original program runs.
void Translator::translateRemoved(const Original &O) {
  const MachineInstr &Old = *O.Copy;
  if (Before.asCopy(Old) || Old.isImplicitDef()) {
    Out.copyNames(Old);
    for (const MachineOperand &MO : writesOf(Old))
      if (!isVirtual(MO) && MF.getRegInfo().isReserved(MO.getReg()))
        Owed.emplace_back(&MO, Current);
    return;
  }
  if (!O.IsRemovable)
    fail(Fault{Fault::Removed});
  for (const MachineOperand &MO : writesOf(Old))
    Out.define(O, MO, {});
}

/// A copy into a reserved register matters even if nothing is seen to read it.
void Translator::expectOwedCopies() {
  for (auto [MO, Copy] : std::exchange(Owed, {})) {
    SaveAndRestore Blame(Current, Copy);
    if (!TRI.isConstantPhysReg(MO->getReg()))
      expect({isIn(*MO, *MO)}, {Fault::Removed});
  }
}

static bool followsBranch(const MachineInstr &MI) {
  auto First = MI.getParent()->instr_begin();
  return MI.getIterator() != First &&
         prev_nodbg(MI.getIterator(), First)->isTerminator();
}

static bool storesTo(const MachineInstr &MI, int FrameIndex) {
  return any_of(MI.memoperands(), [&](const MachineMemOperand *Access) {
    const auto *Slot = dyn_cast_if_present<FixedStackPseudoSourceValue>(
        Access->getPseudoValue());
    return Access->isStore() && Slot && Slot->getFrameIndex() == FrameIndex;
  });
}

/// An instruction that only the allocated program runs.
void Translator::translateAdded(const MachineInstr &MI, const Reading &R) {
  if (MI.isKill())
    return;
  if (followsBranch(MI))
    fail(Fault{Fault::AfterBranch});
  fail(Rules.checkNew(MI));
  if (Before.asCopy(MI)) {
    if (!MI.isBundledWithPred() || MI.getPrevNode()->isBundle())
      Out.copyCells(MI);
    return;
  }

  // A result may overwrite an input, so the inputs are tested first.
  for (const Recompute &Step : R.Recomputed)
    Out.emit(Clobber{Step.To});
  for (const Recompute &Step : R.Recomputed)
    Out.emit(Step);

  SmallVector<int, 1> Slots = Before.spillSlotsOf(MI);
  if (Slots.size() == 2 && readsOf(MI).empty() && writesOf(MI).empty()) {
    // A spill folded into a reload.
    bool FillsFirst = storesTo(MI, Slots[0]);
    return Out.emit(Move{Where.cellsOfSlot(Slots[!FillsFirst]),
                         Where.cellsOfSlot(Slots[FillsFirst])});
  }
  Cells Slot = Slots.empty() ? Cells() : Where.cellsOfSlot(Slots.front());
  Out.clobberDefs(MI);
  if (MI.mayStore())
    Out.emit(Clobber{Slot});

  if (!R.Recomputed.empty()) {
    Out.emit(Recompute{Slots.empty() ? Out.writtenBy(MI.getOperand(0)) : Slot,
                       R.Recomputed.front().To,
                       {}});
  } else if (Before.isSpillOrReload(MI)) {
    Cells Registers;
    for (const MachineOperand &MO : MI.explicit_operands())
      if (MO.isReg())
        append_range(Registers,
                     MO.isDef() ? Out.writtenBy(MO) : Where.cellsOf(MO));
    Out.emit(MI.mayStore() ? Recompute{Slot, Registers, {}}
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
    Out.emit(Load);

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

  Out.clobberMasks(Old);
  for (const MachineOperand &MO : writesOf(Old))
    Out.define(O, MO, Out.overwrite(MO, Match.at(MO)));
}

/// The target is trusted with the order of a folded instruction's inputs, but
/// all must be there, and no others.
void Translator::expectFoldedInputs(const MachineInstr &Old,
                                    const MachineInstr &MI, const Reading &R,
                                    bool WritesSlot) {
  for (const Recompute &Load : R.Recomputed) {
    Out.emit(Clobber{Load.To});
    Out.emit(Load);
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
  bool IsRebuilt = Old.isBranch() && MI.isBranch() && !Current.IsTagged;
  if (!IsFolded && !IsRebuilt)
    return fail(Fault{Fault::Altered});
  fail(Rules.checkNew(MI));

  bool WritesSlot = MI.mayStore() && !Old.mayStore() && !Old.isCall();
  expectFoldedInputs(Old, MI, R, WritesSlot);
  Out.clobberMasks(MI);
  Out.clobberDefs(MI);

  auto Results =
      make_filter_range(MI.operands(), [&](const MachineOperand &MO) {
        return isWrite(MO) ? !MO.isImplicit()
                           : WritesSlot && Before.isSpillSlot(MO);
      });
  auto Result = Results.begin();
  for (const MachineOperand &MO : writesOf(Old)) {
    Cells In;
    if (!MO.isImplicit() && Result != Results.end())
      In = Out.overwrite(MO, *Result++);
    else if (!isVirtual(MO) && MI.definesRegister(MO.getReg(), &TRI))
      In = Where.cellsOf(MO);
    else if (isVirtual(MO) && !MO.isImplicit())
      fail(Fault{Fault::Altered});
    Out.define(O, MO, In);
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
    return Out.emit(Branch{flowBlock(*Way.Target)});
  Out.emit(Branch{unsigned(Flow.Blocks.size())});
  std::vector<Step> Outer = Out.exchange({});

  // A later pass has a landing pad reload the pointers that a statepoint moved.
  Cells Relocated;
  if (Way.From && Way.From->After->getOpcode() == TargetOpcode::STATEPOINT)
    for (const MachineOperand &MO : Way.From->After->defs())
      append_range(Relocated, Where.cellsOf(MO));
  for (const uint32_t *Mask : Way.Masks) {
    Cells Lost = Where.partsClobberedBy(Mask);
    erase_if(Lost, [&](Cell C) { return is_contained(Relocated, C); });
    Out.lose(Lost);
  }
  // LLVM counts what is written later as live on this edge, but undefined.
  for (const Pairing &P : Skipped)
    if (P.Before)
      for (const MachineOperand &MO : writesOf(*P.Before->Copy))
        Out.emitWrite(Undefine{Where.namesOf(MO)});
  Out.emit(Branch{flowBlock(*Way.Target)});
  Flow.Blocks.push_back(Out.exchange(std::move(Outer)));
}

void Translator::translateBlock(const MachineBasicBlock &MBB,
                                ArrayRef<Reading> Readings) {
  Block = &MBB;
  ArrayRef<Pairing> Pairings = Blocks[MBB.getNumber()];
  for (MCRegister Argument : Before.argumentsOfPad(MBB))
    Out.defineInPlace(Where.partsOf(Argument));

  SmallDenseMap<const Pairing *, SmallVector<Exit, 2>> Exits;
  for (const Exit &Way : findExits(MBB, Pairings))
    Exits[Way.From].push_back(Way);

  for (auto [P, R] : zip_equal(Pairings, Readings)) {
    if (P.Before && P.After)
      expectOwedCopies();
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
  expectOwedCopies();
  for (const Exit &Way : Exits.lookup(nullptr))
    leave(Way, {});
  Flow.Blocks[flowBlock(MBB)] = Out.exchange({});
}

std::optional<Fault> Translator::run() {
  // Recipes get cells only on demand, so every demand comes before any step.
  std::vector<std::vector<Reading>> Readings(Blocks.size());
  for (auto [Pairings, OfBlock] : zip_equal(Blocks, Readings))
    for (ArrayRef<Pairing> Rest = Pairings; !Rest.empty();
         Rest = Rest.drop_front())
      OfBlock.push_back(read(Rest));

  Flow.Blocks.resize(MF.getNumBlockIDs() + 1);
  Out.defineInPlace(Where.partsInUse());
  Out.emit(Branch{flowBlock(MF.front())});
  Flow.Blocks.front() = Out.exchange({});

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
