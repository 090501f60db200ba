//===- DisjointSets.h - Union-find ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_DISJOINTSETS_H
#define R0_LIB_REGALLOC_GRAPH_DISJOINTSETS_H

#include "llvm/ADT/SmallVector.h"
#include <numeric>

namespace llvm::coloring {

/// Sets of the numbers below a bound, each named by its least member. Unlike
/// IntEqClasses, it shortens paths as it is asked, which keeps a long chain of
/// joins and queries linear.
class DisjointSets {
public:
  explicit DisjointSets(unsigned Size) : Parent(Size) {
    std::iota(Parent.begin(), Parent.end(), 0);
  }

  unsigned find(unsigned I) {
    while (Parent[I] != I)
      I = Parent[I] = Parent[Parent[I]];
    return I;
  }

  /// Returns the name of the union.
  unsigned join(unsigned A, unsigned B) {
    A = find(A);
    B = find(B);
    return Parent[std::max(A, B)] = std::min(A, B);
  }

private:
  SmallVector<unsigned, 64> Parent;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_DISJOINTSETS_H
