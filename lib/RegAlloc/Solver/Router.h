//===- Router.h - The best places for one value -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With all other values fixed, finds a cheap way for one value through the
// registers that they leave free, splitting it wherever that pays. It offers
// the value one register at a time, and a minimum cut decides which spans take
// it.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_ROUTER_H
#define R0_LIB_REGALLOC_SOLVER_ROUTER_H

#include "Solver/Improvements.h"
#include "Solver/SpanCut.h"
#include <optional>

namespace llvm::coloring {

class Router {
public:
  Router(Assignment &A, Improvements Enabled)
      : A(A), P(A.P), Cut(A), MaySplit(Enabled.has(Improvement::Split)) {}

  /// Places the value anew, never worse than it is. It takes no closed
  /// callee-saved lane, and returns false, changing nothing, if some reference
  /// gets no register.
  /// It may also give up once the cost is sure to reach \p Limit.
  /// \pre The value stands as it was last placed, or has an Undecided span.
  bool route(ValueId Id, Cost Limit = Infinite, Mask AlsoOpen = 0);

  /// As route(), for a value whose spans were moved since it was last placed.
  bool routeAnew(ValueId Id);

  /// Takes the registers from \p Spans, offers them to \p Claimant if there is
  /// one, and routes their values anew. Gives up, in a state that has to be
  /// undone, once it has lost \p Allowance more than the claimant has gained.
  bool evict(ArrayRef<SpanId> Spans, Cost Allowance,
             std::optional<ValueId> Claimant = std::nullopt);

  /// Opens one more callee-saved register for the value, if that pays.
  bool tryCalleeSaved(ValueId Id);

  /// Records the cost of a value where it stands. Returns false if it has no
  /// complete and valid placement.
  bool accept(ValueId Id);

  /// After route() has failed: the references that got no register.
  ArrayRef<SpanId> stuckSpans() const { return Stuck; }

  uint64_t steps() const { return Cut.Steps; }

private:
  bool improveOn(ValueId Id, Cost BestCost, Cost Limit, Mask AlsoOpen);
  Location bestColor(const LiveValue &V, ArrayRef<unsigned> Spans, Mask Choices,
                     Cost &Copies);
  std::optional<Cost> placeAfresh(const LiveValue &V, Placement &Where,
                                  Cost Limit);
  void cover(const LiveValue &V, Placement &Where, SmallVector<unsigned> Spans);
  bool removeCopies(const LiveValue &V, Placement &Where);

  Assignment &A;
  const Problem &P;
  SpanCut Cut;
  bool MaySplit;
  /// For each span of the value in hand, the colours that it could take.
  std::vector<Mask> Free;
  SmallVector<SpanId> Stuck;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_ROUTER_H
