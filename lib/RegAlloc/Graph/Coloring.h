//===- Coloring.h - Graph colouring -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Chaitin and Briggs's method, in its phases: coalesce, simplify, select, and
// on request an exact search before giving up on the core.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_COLORING_H
#define R0_LIB_REGALLOC_GRAPH_COLORING_H

#include "Graph/InterferenceGraph.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm::coloring {

/// One step of an algorithm, for those who want to watch.
struct Step {
  enum Kind {
    Simplify,  ///< Removed a node that is sure to get a colour.
    Candidate, ///< Removed a node that may have to be spilled.
    Select,    ///< Gave a node its colour.
    Stuck,     ///< Found no colour for a node.
    Try,       ///< The exact search gave a node a colour.
    Backtrack, ///< The exact search took it back.
  } What;
  NodeId Node;
  Color Chosen = NoColor;
};
using Observer = function_ref<void(const Step &)>;

/// Merges nodes that have an affinity, where Briggs's test shows that the graph
/// gets no harder to colour. Returns the node that now stands for each node.
std::vector<NodeId> coalesce(InterferenceGraph &G);

struct RemovalOrder {
  std::vector<NodeId> Stack;
  /// The nodes from here up were left when simplification first stalled.
  unsigned CoreBegin;
};

/// Removes the nodes one by one: those with fewer neighbours than colours while
/// there are any, and otherwise the cheapest to spill for its degree.
RemovalOrder simplify(const InterferenceGraph &G, Observer Observe = nullptr);

struct SelectOptions {
  /// Weigh preferences, affinities and first uses, or else take the first fit.
  bool WeighCosts = true;
  /// The bound on an exact search of each connected part of the core in which a
  /// node got no colour.
  uint64_t MaxSearchSteps = 0;
};

/// Colours the nodes in the reverse of the order in which they were removed.
Coloring select(const InterferenceGraph &G, const RemovalOrder &Order,
                const SelectOptions &Options, Observer Observe = nullptr);

enum class SearchResult { Found, Impossible, OutOfSteps };

/// Colours \p Nodes afresh by depth-first search, trying nodes and colours in
/// order. Changes \p Colors only if it finds a colouring.
SearchResult searchExactly(const InterferenceGraph &G, ArrayRef<NodeId> Nodes,
                           Coloring &Colors, uint64_t MaxSteps,
                           Observer Observe = nullptr);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_COLORING_H
