//===- SpanCut.h - Spill code by minimum cut --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where each span of a value has two candidate locations, finds the cheapest
// mixture of them. A second variable for each span says whether the stack slot
// is out of date there, so one cut places reloads and stores together, and a
// value that is already on the stack is not stored again.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_SPANCUT_H
#define R0_LIB_REGALLOC_SOLVER_SPANCUT_H

#include "Graph/MinCut.h"
#include "Solver/Assignment.h"

namespace llvm::coloring {

/// A location for each span of one value.
using Placement = SmallVector<Location, 64>;

class SpanCut {
public:
  explicit SpanCut(Assignment &A) : A(A), P(A.P) {}

  /// Sends to Memory the spans that are better off there, and returns the
  /// value's cost. \p Prices, if any, are charged for staying in a register.
  /// \p Stored, if given, marks spans known to have an up-to-date stack slot.
  Cost spill(const LiveValue &V, MutableArrayRef<Location> Where,
             ArrayRef<Cost> Prices = {}, ArrayRef<bool> Stored = {});

  /// Moves to \p Color the spans that are better off there, of those that have
  /// it in \p Free. Takes no account of stores. Returns whether any moved.
  bool offer(const LiveValue &V, MutableArrayRef<Location> Where,
             Location Color, ArrayRef<Mask> Free);

  /// The cost of \p Where, with its stores in the best places.
  Cost evaluate(const LiveValue &V, ArrayRef<Location> Where);

  /// After spill() or evaluate(): whether the stack slot is out of date.
  bool isStale(unsigned Span) const { return Cut.valueOf(Stale[Span]); }
  bool hasStore(const Link &L) const {
    return isStale(L.From) && !isStale(L.To);
  }

  /// How many spans have been looked at: a measure of time that repeats.
  uint64_t Steps = 0;

private:
  void start(const LiveValue &V);
  void addStaleness(const LiveValue &V, ArrayRef<bool> Stored);
  Cost addLinksAndSolve(const LiveValue &V, ArrayRef<Location> Where,
                        ArrayRef<bool> Stored);

  Assignment &A;
  const Problem &P;
  MinCut Cut;
  /// By span: whether it takes the register on offer, and isStale().
  SmallVector<MinCut::Term, 0> Taken, Stale;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_SPANCUT_H
