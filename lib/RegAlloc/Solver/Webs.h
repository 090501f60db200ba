//===- Webs.h - Spans that go together --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_WEBS_H
#define R0_LIB_REGALLOC_SOLVER_WEBS_H

#include "Solver/Problem.h"
#include "llvm/ADT/SmallVector.h"
#include <numeric>

namespace llvm::coloring {

/// Disjoint sets of one value's spans. A web is named by its first span.
class Webs {
public:
  explicit Webs(unsigned NumSpans) : Parent(NumSpans) {
    std::iota(Parent.begin(), Parent.end(), 0);
  }

  /// Joins the spans that are linked and in the same location.
  Webs(ArrayRef<Link> Links, ArrayRef<Location> Where) : Webs(Where.size()) {
    for (const Link &L : Links)
      if (Where[L.From] == Where[L.To])
        join(L.From, L.To);
  }

  unsigned find(unsigned I) {
    while (Parent[I] != I)
      I = Parent[I] = Parent[Parent[I]];
    return I;
  }

  unsigned join(unsigned A, unsigned B) {
    A = find(A);
    B = find(B);
    return Parent[std::max(A, B)] = std::min(A, B);
  }

private:
  SmallVector<unsigned, 64> Parent;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_WEBS_H
