//===- InterferenceGraph.h - What is coloured -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An undirected graph whose neighbours must get different colours. It knows
// nothing of machine instructions.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_INTERFERENCEGRAPH_H
#define R0_LIB_REGALLOC_GRAPH_INTERFERENCEGRAPH_H

#include "Graph/Cost.h"
#include "Graph/Mask.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace llvm::coloring {

using NodeId = unsigned;
using Color = unsigned;
constexpr Color NoColor = ~0u;

/// One colour a node, or NoColor for a node that has to be spilled.
using Coloring = std::vector<Color>;

struct InterferenceGraph {
  /// What is saved if a node takes a certain colour.
  struct Preference {
    Color Wanted;
    Cost Saving;
  };
  /// What is saved if a node takes the colour that goes with another's.
  struct Affinity {
    NodeId Partner;
    Cost Saving;
    /// That colour for each of the partner's, if it is not the same. A number
    /// past the graph's colours stands for none.
    const uint8_t *Matches = nullptr;

    Color match(Color Theirs) const {
      return Matches ? Matches[Theirs] : Theirs;
    }
  };
  struct Node {
    SmallBitVector Allowed;
    /// For a node as wide as several colours, such as a register pair: the set
    /// of colours that each of its choices covers. Empty for any other node.
    ArrayRef<Mask> Covers;
    unsigned Width = 1;
    Cost SpillCost = 1;
    SmallVector<NodeId, 12> Neighbors;
    SmallVector<Preference, 1> Preferences;
    SmallVector<Affinity, 1> Affinities;

    /// \pre Some node of the graph is wide, so it has no more than MaxLanes.
    Mask lanes(Color C) const { return Covers.empty() ? bit(C) : Covers[C]; }
    /// Adds to what \p Wanted saves, so that no colour is listed twice.
    void prefer(Color Wanted, Cost Saving);
  };

  explicit InterferenceGraph(unsigned NumColors)
      : NumColors(NumColors), FirstUseCost(NumColors) {}

  /// Adds a node that may take any colour.
  NodeId addNode() {
    Nodes.emplace_back().Allowed.resize(NumColors, true);
    return Nodes.size() - 1;
  }

  /// Call removeRepeatedEdges() after the last edge.
  void addEdge(NodeId A, NodeId B) {
    assert(A != B && "a node cannot differ from itself");
    Nodes[A].Neighbors.push_back(B);
    Nodes[B].Neighbors.push_back(A);
  }
  void removeRepeatedEdges();

  void addAffinity(NodeId A, NodeId B, Cost Saving,
                   const uint8_t *ForA = nullptr,
                   const uint8_t *ForB = nullptr) {
    Nodes[A].Affinities.push_back({B, Saving, ForA});
    Nodes[B].Affinities.push_back({A, Saving, ForB});
  }

  /// The colours that \p Id may take, given those of its neighbours.
  SmallBitVector freeColors(NodeId Id, const Coloring &Colors) const;

  unsigned size() const { return Nodes.size(); }

  unsigned NumColors;
  /// Paid once for each colour that any node takes.
  std::vector<Cost> FirstUseCost;
  std::vector<Node> Nodes;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_INTERFERENCEGRAPH_H
