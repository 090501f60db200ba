//===- Packing.h - Colouring overlapping cliques exactly --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A complete search for problems such as an instruction's operands pose: a few
// dozen items, each with its own set of registers, some several lanes wide, and
// all in a few cliques (the inputs, the outputs).
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_PACKING_H
#define R0_LIB_REGALLOC_GRAPH_PACKING_H

#include "Graph/Coloring.h"
#include "Graph/Mask.h"

namespace llvm::coloring {

struct PackingItem {
  Mask Choices;
  /// By colour: the lanes that it covers, of which there is at least one.
  ArrayRef<Mask> Lanes;
  /// In ascending order. Items that share a clique may share no lane.
  SmallVector<unsigned, 4> Cliques;
};

/// Says which of \p Choices the item with the given index should try next.
using PackingPreference = function_ref<Color(unsigned, Mask Choices)>;

/// Gives every item one of its choices, or shows that it cannot be done. Each
/// colour that is tried takes one of \p Steps.
SearchResult pack(ArrayRef<PackingItem> Items, PackingPreference Prefer,
                  uint64_t &Steps, Coloring &Colors);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_PACKING_H
