//===- Recipes.h - Values that can be computed again ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A rematerialisation is checked as a reload from an imaginary slot. Each
// repeatable instruction has one, its recipe, which instructions that compute
// the same thing share. The original program "spills" its result there, and
// empties it when it writes one of the instruction's inputs.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_RECIPES_H
#define R0_LIB_REGALLOC_VERIFY_RECIPES_H

#include "Places.h"

namespace llvm::coloring {

class Recipes {
public:
  Recipes(const Snapshot &Before, Places &Where);

  /// The step by which \p MI repeats \p Source into \p To, if it does so.
  std::optional<flow::Recompute> repeat(const Original &Source,
                                        const MachineInstr &MI, flow::Cells To);

  /// A step into new cells for each repeatable load that \p MI has folded in.
  SmallVector<flow::Recompute, 1> foldedLoads(const MachineInstr &MI);

  /// The cells of an instruction's recipe: none, unless a step from above
  /// reads them.
  flow::Cells cellsOf(const Original &O) const {
    return O.IsRepeatable ? CellsOf.lookup(Representative.lookup(&O))
                          : flow::Cells();
  }

  /// The cells that go stale when the name is written.
  flow::Cells cellsThatDependOn(flow::Name Input) const {
    return Dependents.lookup(Input);
  }

private:
  flow::Cells use(const Original &O);
  std::optional<flow::Recompute> match(const Original &Source,
                                       const MachineInstr &MI, unsigned First);

  Places &Where;
  DenseMap<const Original *, const Original *> Representative;
  SmallVector<const Original *> Foldable;
  DenseMap<const Original *, flow::Cells> CellsOf;
  DenseMap<flow::Name, flow::Cells> Dependents;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_RECIPES_H
