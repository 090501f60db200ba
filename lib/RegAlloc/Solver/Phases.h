//===- Phases.h - The phases of allocation ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each phase has a file of its own, and RegAllocColoring.cpp runs them in the
// order in which they stand here.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_PHASES_H
#define R0_LIB_REGALLOC_SOLVER_PHASES_H

#include "Solver/Assignment.h"
#include "Solver/Improvements.h"

namespace llvm::coloring {

struct InterferenceGraph;
class Router;

/// Moves spans to memory until no slot needs more registers than it has.
void relievePressure(Assignment &A);

/// Is shown each bank's graph, with the value and the colour of each node.
using GraphObserver = function_ref<void(
    const InterferenceGraph &, ArrayRef<ValueId>, ArrayRef<unsigned> Colors)>;

/// Colours the spans that are not in memory. Some may stay Undecided.
void colorSpans(Assignment &A, Improvements Enabled,
                GraphObserver Observe = nullptr);

/// Finds a place for all that is still Undecided. Returns NoSpan, or else a
/// reference for which there is no register.
SpanId repair(Assignment &A, Router &R);

/// Gives up the callee-saved registers that cost more than they save.
void releaseCalleeSaved(Assignment &A, Router &R);

/// Removes copies and reloads by moving the values that are in the way.
void recolor(Assignment &A, Router &R);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_PHASES_H
