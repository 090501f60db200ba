//===- Webs.h - Spans that go together --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_WEBS_H
#define R0_LIB_REGALLOC_SOLVER_WEBS_H

#include "Graph/DisjointSets.h"
#include "Solver/Problem.h"

namespace llvm::coloring {

/// Joins those of one value's spans that are linked and in the same location.
/// Each such web is named by its first span.
inline DisjointSets findWebs(ArrayRef<Link> Links, ArrayRef<Location> Where) {
  DisjointSets Webs(Where.size());
  for (const Link &L : Links)
    if (Where[L.From] == Where[L.To])
      Webs.join(L.From, L.To);
  return Webs;
}

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_WEBS_H
