//===- Recipes.cpp - Values that can be computed again --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recipes.h"

using namespace llvm;
using namespace llvm::coloring;
using namespace llvm::coloring::flow;

Recipes::Recipes(const TargetInstrInfo &TII, const Snapshot &Before,
                 Places &Where)
    : TII(TII), Where(Where) {
  DenseMap<MachineInstr *, const Original *, MachineInstrExpressionTrait>
      ByExpression;
  for (const Original &O : Before.originals()) {
    if (!O.IsRepeatable)
      continue;
    const Original *&First = ByExpression[O.Harmless];
    if (!First) {
      First = &O;
      ByOpcode[O.Harmless->getOpcode()].push_back(&O);
      if (O.Copy->canFoldAsLoad())
        Foldable.push_back(&O);
    }
    Representative[&O] = First;
  }
}

Cells Recipes::use(const Original &O) {
  Cells &Recipe = CellsOf[Representative.lookup(&O)];
  // Instructions that compute the same thing may write different classes.
  unsigned Width = Where.namesOf(O.Copy->getOperand(0)).size();
  if (Recipe.size() >= Width)
    return Recipe;

  Cells Added = Where.newCells(Width - Recipe.size());
  for (const MachineOperand &MO : readsOf(*O.Copy))
    for (Name Input : Where.namesOf(MO))
      append_range(Dependents[Input], Added);
  append_range(Recipe, Added);
  return Recipe;
}

/// Looks for the explicit inputs of \p Source among the operands of \p MI, from
/// \p First on. Returns what their registers must hold.
std::optional<Facts> Recipes::match(const MachineInstr &Source,
                                    const MachineInstr &MI, unsigned First) {
  Facts Inputs;
  unsigned Index = First;
  for (const MachineOperand &Old : drop_begin(Source.operands())) {
    const MachineOperand *New = &Old;
    if (!Old.isReg() || !Old.isImplicit() || (isVirtual(Old) && isRead(Old))) {
      if (Index == MI.getNumOperands())
        return std::nullopt;
      New = &MI.getOperand(Index++);
    }
    if (!Old.isReg() || !Old.getReg()) {
      if (!Old.isIdenticalTo(*New))
        return std::nullopt;
    } else if (!New->isReg()) {
      return std::nullopt;
    } else if (isRead(Old)) {
      append_range(Inputs, heldIn(Where.namesOf(Old), Where.cellsOf(*New)));
    }
  }
  return Inputs;
}

/// A target may give each repetition of a load a constant and a label of its
/// own. It then hands on the original's memory operand, and nothing else.
static bool isRebuiltLoad(const MachineInstr &MI, const MachineInstr &Load) {
  return readsOf(MI).empty() && readsOf(Load).empty() &&
         MI.hasOneMemOperand() && MI.memoperands() == Load.memoperands();
}

SmallVector<Recompute, 1> Recipes::repeat(const Original *Source,
                                          const MachineInstr &MI) {
  SmallVector<Recompute, 1> Steps;
  auto Try = [&](const Original &O, const MachineInstr &Form) {
    if (Form.getOpcode() != MI.getOpcode())
      return;
    if (std::optional<Facts> Inputs = match(Form, MI, 1))
      Steps.push_back({{}, use(O), *Inputs});
    else if (!Source && isRebuiltLoad(MI, Form))
      Steps.push_back({{}, use(O), {}});
  };
  if (!Source)
    for (const Original *O : ByOpcode.lookup(MI.getOpcode()))
      Try(*O, *O->Harmless);
  else if (MI.mayStore() && readsOf(*Source->Copy).empty())
    Steps.push_back({{}, use(*Source), {}}); // A constant, folded into a slot.
  else
    Try(*Source, *Source->Copy);

  Cells Result = Steps.empty() ? Cells() : Where.newCells(Where.widest());
  for (Recompute &Step : Steps)
    Step.To = Result;
  return Steps;
}

SmallVector<Recompute, 1> Recipes::foldedLoads(const MachineInstr &MI) {
  bool ReadsConstantPool =
      any_of(MI.operands(), std::mem_fn(&MachineOperand::isCPI));
  SmallVector<Recompute, 1> Steps;
  for (const Original *Load : Foldable) {
    // A constant that needs no load is folded by putting it in the pool.
    bool HasAddress = Load->Copy->getNumExplicitOperands() > 1;
    if (!HasAddress && !ReadsConstantPool)
      continue;
    for (unsigned First : seq(MI.getNumOperands()))
      if (std::optional<Facts> Inputs = match(*Load->Copy, MI, First)) {
        Cells From = use(*Load);
        Steps.push_back({Where.newCells(From.size()), From, *Inputs});
        break;
      }
  }
  return Steps;
}

SmallVector<Recompute, 1> Recipes::loadsFrom(int FrameIndex) {
  SmallVector<Recompute, 1> Steps;
  for (const Original *Load : Foldable)
    if (int Loaded = 0;
        TII.isLoadFromStackSlot(*Load->Copy, Loaded) && Loaded == FrameIndex)
      Steps.push_back({Where.cellsOfSlot(FrameIndex), use(*Load), {}});
  return Steps;
}
