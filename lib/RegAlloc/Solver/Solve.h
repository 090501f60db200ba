//===- Solve.h - From a problem to its solution -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_SOLVE_H
#define R0_LIB_REGALLOC_SOLVER_SOLVE_H

#include "Solver/Invariants.h"
#include "Solver/Phases.h"

namespace llvm::coloring {

struct Solution {
  /// If there are any, the rest is empty.
  Obstacles Stuck;
  /// If there is one, the allocator has a bug, and the rest may not be used.
  BrokenRule Inconsistency = nullptr;

  /// By span.
  std::vector<Location> Where;
  /// In the order in which they run.
  std::vector<Move> Moves;
  Cost Total = 0;

  ArrayRef<Location> locations(const LiveValue &V) const {
    return ArrayRef(Where).slice(V.FirstSpan, V.size());
  }
};

/// For those who want to watch.
struct Observers {
  function_ref<void(StringRef Phase, const Assignment &)> AfterPhase;
  GraphObserver OnGraph;
};

/// Runs the phases, and checks their result. Fills in each span's Follows, and
/// narrows the colours of undefined inputs and of the results beside them.
Solution solve(Problem &P, FoldPricer PriceFold, Improvements Enabled,
               Observers Watch = {});

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_SOLVE_H
