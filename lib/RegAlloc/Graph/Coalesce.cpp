//===- Coalesce.cpp - Conservative coalescing -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two nodes joined by a copy become one if the result has fewer neighbours of
// high degree than it has colours. The most frequent copies go first.
//
//===----------------------------------------------------------------------===//

#include "Graph/Coloring.h"
#include "Graph/DisjointSets.h"
#include "Weights.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;
using Node = InterferenceGraph::Node;

static constexpr unsigned MaxDegree = weights::MaxCoalescedDegree;

static bool canMerge(const InterferenceGraph &G, NodeId A, NodeId B) {
  const Node &First = G.Nodes[A], &Second = G.Nodes[B];
  if (!First.Covers.empty() || !Second.Covers.empty() ||
      First.Neighbors.size() + Second.Neighbors.size() > MaxDegree ||
      First.Allowed != Second.Allowed || is_contained(First.Neighbors, B))
    return false;
  SmallVector<NodeId, 32> Significant;
  for (NodeId Id : concat<const NodeId>(First.Neighbors, Second.Neighbors))
    if (G.Nodes[Id].Neighbors.size() >= G.Nodes[Id].Allowed.count() &&
        !is_contained(Significant, Id))
      Significant.push_back(Id);
  return Significant.size() < First.Allowed.count();
}

/// Leaves \p From with no edge, and a weightless affinity to show where it
/// went.
static void merge(InterferenceGraph &G, NodeId Into, NodeId From) {
  Node &Kept = G.Nodes[Into], &Gone = G.Nodes[From];
  for (NodeId Id : Gone.Neighbors) {
    bool IsNew = !is_contained(Kept.Neighbors, Id);
    if (IsNew)
      Kept.Neighbors.push_back(Id);
    // A busy node never merges, so its long list can be mended at the end.
    auto &Theirs = G.Nodes[Id].Neighbors;
    if (Theirs.size() > MaxDegree)
      continue;
    erase(Theirs, From);
    if (IsNew)
      Theirs.push_back(Into);
  }
  Kept.SpillCost += Gone.SpillCost;
  for (auto [Wanted, Saving] : Gone.Preferences)
    Kept.prefer(Wanted, Saving);
  // Copying the longer list would make a chain of merges quadratic.
  if (Kept.Affinities.size() < Gone.Affinities.size()) {
    Gone.Affinities.append(Kept.Affinities);
    Kept.Affinities = std::move(Gone.Affinities);
  } else {
    Kept.Affinities.append(Gone.Affinities);
  }
  Gone.Neighbors.clear();
  Gone.Preferences.clear();
  Gone.Affinities.assign({{Into, 0}});
}

std::vector<NodeId> coloring::coalesce(InterferenceGraph &G) {
  std::vector<std::tuple<Cost, NodeId, NodeId>> Copies;
  for (NodeId Id = 0; Id != G.size(); ++Id)
    for (auto [Partner, Saving, Matches] : G.Nodes[Id].Affinities)
      if (Id < Partner && !Matches)
        Copies.emplace_back(-Saving, Id, Partner);
  sort(Copies);

  DisjointSets Merged(G.size());
  for (auto [Saving, First, Second] : Copies) {
    NodeId A = Merged.find(First), B = Merged.find(Second);
    if (A == B || !canMerge(G, A, B))
      continue;
    merge(G, std::min(A, B), std::max(A, B));
    Merged.join(A, B);
  }
  std::vector<NodeId> Leader(G.size());
  bool HasBusyNode = false;
  for (NodeId Id = 0; Id != G.size(); ++Id) {
    Leader[Id] = Merged.find(Id);
    for (auto &Affinity : G.Nodes[Id].Affinities)
      Affinity.Partner = Merged.find(Affinity.Partner);
    if (G.Nodes[Id].Neighbors.size() <= MaxDegree)
      continue;
    HasBusyNode = true;
    for (NodeId &Neighbor : G.Nodes[Id].Neighbors)
      Neighbor = Merged.find(Neighbor);
  }
  if (HasBusyNode)
    G.removeRepeatedEdges();
  return Leader;
}
