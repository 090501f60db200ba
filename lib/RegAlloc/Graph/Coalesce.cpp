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
#include "llvm/ADT/STLExtras.h"
#include <numeric>

using namespace llvm;
using namespace llvm::coloring;
using Node = InterferenceGraph::Node;

/// Each test walks both nodes' neighbours, so busier nodes are left to the bias
/// in select().
static constexpr unsigned MaxDegree = 128;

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
    for (auto [Partner, Saving] : G.Nodes[Id].Affinities)
      if (Id < Partner)
        Copies.emplace_back(-Saving, Id, Partner);
  sort(Copies);

  std::vector<NodeId> Leader(G.size());
  std::iota(Leader.begin(), Leader.end(), 0);
  auto Find = [&](NodeId Id) {
    while (Leader[Id] != Id)
      Id = Leader[Id] = Leader[Leader[Id]];
    return Id;
  };
  for (auto [Saving, First, Second] : Copies) {
    NodeId A = Find(First), B = Find(Second);
    if (A == B || !canMerge(G, A, B))
      continue;
    merge(G, A, B);
    Leader[B] = A;
  }
  bool HasBusyNode = false;
  for (NodeId Id = 0; Id != G.size(); ++Id) {
    Leader[Id] = Find(Id);
    for (auto &Affinity : G.Nodes[Id].Affinities)
      Affinity.Partner = Find(Affinity.Partner);
    if (G.Nodes[Id].Neighbors.size() <= MaxDegree)
      continue;
    HasBusyNode = true;
    for (NodeId &Neighbor : G.Nodes[Id].Neighbors)
      Neighbor = Find(Neighbor);
  }
  if (HasBusyNode)
    G.removeRepeatedEdges();
  return Leader;
}
