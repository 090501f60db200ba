//===- Recipes.cpp - Values that can be computed again --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Recipes.h"

using namespace llvm;
using namespace llvm::coloring;
using namespace llvm::coloring::flow;

Recipes::Recipes(const Snapshot &Before, Places &Where) : Where(Where) {
  DenseMap<MachineInstr *, const Original *, MachineInstrExpressionTrait>
      ByExpression;
  std::map<int64_t, const Original *> ByConstant;
  for (const Original &O : Before.originals()) {
    if (!O.IsRepeatable)
      continue;
    const Original *&First =
        O.Constant ? ByConstant[*O.Constant] : ByExpression[O.Copy];
    if (!First) {
      First = &O;
      if (O.Copy->canFoldAsLoad())
        Foldable.push_back(&O);
    }
    Representative[&O] = First;
  }
}

Cells Recipes::use(const Original &O) {
  Cells &Recipe = CellsOf[Representative.lookup(&O)];
  // One constant may be loaded at several widths.
  unsigned Width = Where.namesOf(O.Copy->getOperand(0)).size();
  if (Recipe.size() >= Width)
    return Recipe;

  Cells Added = Where.newCells(Width - Recipe.size());
  for (const MachineOperand &MO : O.Copy->all_uses())
    for (Name Input : Where.namesOf(MO))
      append_range(Dependents[Input], Added);
  append_range(Recipe, Added);
  return Recipe;
}

/// Looks for the explicit inputs of \p Source among the operands of \p MI, from
/// \p First on. The step that it returns lacks its destination.
std::optional<Recompute>
Recipes::match(const Original &Source, const MachineInstr &MI, unsigned First) {
  Recompute Step;
  unsigned Index = First;
  for (const MachineOperand &Old : drop_begin(Source.Copy->operands())) {
    const MachineOperand *New = &Old;
    if (!Old.isReg() || !Old.isImplicit()) {
      if (Index == MI.getNumOperands())
        return std::nullopt;
      New = &MI.getOperand(Index++);
    }
    if (!Old.isReg() || !Old.getReg()) {
      if (!Old.isIdenticalTo(*New))
        return std::nullopt;
    } else if (!New->isReg() || !Where.registerOf(*New)) {
      return std::nullopt;
    } else if (Old.isUse() && !Old.isUndef()) {
      for (auto [Input, C] : zip(Where.namesOf(Old), Where.cellsOf(*New)))
        Step.If.emplace_back(Input, C);
    }
  }
  Step.From = use(Source);
  return Step;
}

std::optional<Recompute> Recipes::repeat(const Original &Source,
                                         const MachineInstr &MI, Cells To) {
  std::optional<Recompute> Step;
  if (MI.getOpcode() == Source.Copy->getOpcode())
    Step = match(Source, MI, 1);
  else if (Source.Constant) // The target has said it in other words.
    Step = Recompute{{}, use(Source), {}};
  if (Step)
    Step->To = std::move(To);
  return Step;
}

SmallVector<Recompute, 1> Recipes::foldedLoads(const MachineInstr &MI) {
  bool ReadsConstantPool =
      any_of(MI.operands(), std::mem_fn(&MachineOperand::isCPI));
  SmallVector<Recompute, 1> Steps;
  for (const Original *Load : Foldable) {
    // x86 folds an all-zeros or all-ones vector by putting one in the pool.
    bool HasAddress = Load->Copy->getNumExplicitOperands() > 1;
    if (!HasAddress && !ReadsConstantPool)
      continue;
    for (unsigned First : seq(MI.getNumOperands()))
      if (std::optional<Recompute> Step = match(*Load, MI, First)) {
        Step->To = Where.newCells(Step->From.size());
        Steps.push_back(std::move(*Step));
        break;
      }
  }
  return Steps;
}
