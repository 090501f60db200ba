//===- Rewrite.h - From a solution to code ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_REWRITE_H
#define R0_LIB_REGALLOC_MACHINE_REWRITE_H

#include "Machine/OperandFolder.h"
#include "Solver/Solve.h"

namespace llvm::coloring {

enum class Outcome {
  Done,
  /// The code is right, but holds registers that still need allocating.
  Again,
  /// The code is unchanged, and some of its values have been settled.
  Relieved,
  /// An error has been reported.
  Failed
};

/// Carries out a solution, and records it in VirtRegMap.
Outcome rewrite(MachineModel &M, const Solution &Chosen, OperandFolder &Folds);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_REWRITE_H
