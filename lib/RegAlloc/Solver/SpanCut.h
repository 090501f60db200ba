//===- SpanCut.h - Spill code by minimum cut --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Given two candidate locations for each span of a value, finds the cheapest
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
  explicit SpanCut(Assignment &A) : A(A) {}

  /// Changes \p Base to \p Offer for the spans where that is best, and returns
  /// the value's cost. \p Prices, if any, are charged for taking the offer.
  /// \p Stored, if given, marks spans known to have an up-to-date stack slot.
  /// \pre Where the two differ, the offer is not Memory.
  Cost choose(const Variable &V, MutableArrayRef<Location> Base,
              ArrayRef<Location> Offer, ArrayRef<Cost> Prices = {},
              ArrayRef<bool> Stored = {});

  /// Like choose(), but leaves the stores as they are, which is much quicker.
  /// Returns whether any span took the offer.
  bool chooseRegisters(const Variable &V, MutableArrayRef<Location> Base,
                       ArrayRef<Location> Offer);

  /// The cost of \p Where, with its stores in the best places.
  Cost evaluate(const Variable &V, ArrayRef<Location> Where);

  /// After choose() or evaluate(): whether the stack slot is out of date.
  bool isStale(unsigned Span) const {
    return !Stale.empty() && Cut.valueOf(Stale[Span]);
  }
  bool hasStore(const Link &L) const {
    return isStale(L.From) && !isStale(L.To);
  }

  /// How many spans have been looked at: a measure of time that repeats.
  uint64_t Steps = 0;

private:
  void addMoves(const Variable &V, ArrayRef<Location> Base,
                ArrayRef<Location> Offer, ArrayRef<Cost> Prices = {});
  void addStores(const Variable &V, ArrayRef<Location> Base,
                 ArrayRef<bool> Stored = {});
  bool takeOffers(MutableArrayRef<Location> Base, ArrayRef<Location> Offer);

  Assignment &A;
  MinCut Cut;
  std::vector<MinCut::Term> Taken, Stale;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_SPANCUT_H
