//===- Phases.h - The phases of allocation ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each phase has a file of its own, and Solve.cpp runs them in the order in
// which they stand here. Invariants.h says what holds between them.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_PHASES_H
#define R0_LIB_REGALLOC_SOLVER_PHASES_H

#include "Graph/Coloring.h"
#include "Solver/Assignment.h"
#include "Solver/Improvements.h"

namespace llvm::coloring {

class Router;

/// Why there is no allocation.
struct Obstacles {
  /// The instructions of each cluster of anchors that could not be placed, in
  /// no order and with repeats.
  std::vector<unsigned> Instrs;
  /// Whether some search ran out of steps, and so proved nothing.
  bool GaveUp = false;

  bool empty() const { return Instrs.empty(); }
};

/// Narrows the problem, so that each undefined input may take any colour that
/// is still allowed to it.
Obstacles placeUndefinedInputs(Problem &P, FoldPricer PriceFold);

/// Moves spans to memory until no slot needs more registers than it has.
void relievePressure(Assignment &A);

/// Is shown each bank's graph, with the value and the colour of each node.
using GraphObserver = function_ref<void(const InterferenceGraph &,
                                        ArrayRef<ValueId>, ArrayRef<Color>)>;

/// Colours the spans that are not in memory. Some may stay Undecided.
void colorSpans(Assignment &A, Improvements Enabled,
                GraphObserver Observe = nullptr);

/// Finds a place for all that is still Undecided, if there is one.
Obstacles repair(Assignment &A, Router &R);

/// Gives up the callee-saved registers that cost more than they save.
void releaseCalleeSaved(Assignment &A, Router &R);

/// Removes copies and reloads by moving the values that are in the way.
void recolor(Assignment &A, Router &R);

/// Renames registers for the sake of shorter encodings.
void shorten(Assignment &A);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_PHASES_H
