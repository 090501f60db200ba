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
  Recipes(const TargetInstrInfo &TII, const Snapshot &Before, Places &Where);

  /// If \p MI repeats an original, the steps that put its result in new cells,
  /// the same for each. That is \p Source if the tag names one, and otherwise
  /// any that \p MI resembles.
  SmallVector<flow::Recompute, 1> repeat(const Original *Source,
                                         const MachineInstr &MI);

  /// A step into new cells for each repeatable load that \p MI has folded in.
  SmallVector<flow::Recompute, 1> foldedLoads(const MachineInstr &MI);

  /// The steps that fill one of the program's own stack slots, such as an
  /// argument's, with what the originals load from it.
  SmallVector<flow::Recompute, 1> loadsFrom(int FrameIndex);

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
  std::optional<flow::Facts> match(const MachineInstr &Source,
                                   const MachineInstr &MI, unsigned First);

  const TargetInstrInfo &TII;
  Places &Where;
  DenseMap<const Original *, const Original *> Representative;
  /// The representatives, by the opcode of their harmless form.
  DenseMap<unsigned, SmallVector<const Original *>> ByOpcode;
  SmallVector<const Original *> Foldable;
  DenseMap<const Original *, flow::Cells> CellsOf;
  DenseMap<flow::Name, flow::Cells> Dependents;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_RECIPES_H
