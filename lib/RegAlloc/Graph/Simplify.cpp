//===- Simplify.cpp - The order of colouring ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A node with fewer neighbours than colours can be coloured whatever they take,
// so it is set aside to be coloured after them. When only nodes of high degree
// are left, one is set aside all the same, in the hope that its neighbours will
// share colours.
//
//===----------------------------------------------------------------------===//

#include "Graph/Coloring.h"
#include <queue>

using namespace llvm;
using namespace llvm::coloring;

template <typename Key>
using MinQueue =
    std::priority_queue<std::pair<Key, NodeId>,
                        std::vector<std::pair<Key, NodeId>>, std::greater<>>;

/// What the node loses if it cannot choose its colour.
static Cost stake(const InterferenceGraph::Node &N) {
  Cost Total = 0;
  for (const auto &Preference : N.Preferences)
    Total += Preference.Saving;
  for (const auto &Affinity : N.Affinities)
    Total += Affinity.Saving;
  return Total;
}

RemovalOrder coloring::simplify(const InterferenceGraph &G, Observer Observe) {
  struct State {
    int Degree = 0; ///< How many choices the remaining neighbours can take.
    int Choices, Width;
    bool Removable = false;
  };
  std::vector<State> States(G.size());
  for (NodeId Id = 0; Id != G.size(); ++Id) {
    States[Id].Choices = G.Nodes[Id].Allowed.count();
    States[Id].Width = G.Nodes[Id].Width;
  }
  auto Overlap = [&](NodeId A, NodeId B) {
    return States[A].Width + States[B].Width - 1;
  };
  auto SpillRatio = [&](NodeId Id) {
    return double(G.Nodes[Id].SpillCost) / (States[Id].Degree + 1);
  };

  // Nodes with nothing at stake go first, so that they choose last.
  std::vector<NodeId> Indifferent;
  MinQueue<Cost> Easy;
  MinQueue<double> Hard;
  auto NoteIfEasy = [&](NodeId Id) {
    State &S = States[Id];
    if (S.Removable || S.Degree >= S.Choices)
      return;
    S.Removable = true;
    if (Cost Stake = stake(G.Nodes[Id]))
      Easy.emplace(Stake, Id);
    else
      Indifferent.push_back(Id);
  };
  for (NodeId Id = 0; Id != G.size(); ++Id) {
    for (NodeId Neighbor : G.Nodes[Id].Neighbors)
      States[Id].Degree += Overlap(Id, Neighbor);
    NoteIfEasy(Id);
  }

  RemovalOrder Order{{}, G.size()};
  auto Remove = [&](NodeId Id, Step::Kind Why) {
    if (Observe)
      Observe({Why, Id});
    Order.Stack.push_back(Id);
    States[Id].Removable = true;
    for (NodeId Neighbor : G.Nodes[Id].Neighbors) {
      States[Neighbor].Degree -= Overlap(Id, Neighbor);
      NoteIfEasy(Neighbor);
    }
  };
  while (Order.Stack.size() != G.size()) {
    if (!Indifferent.empty()) {
      NodeId Id = Indifferent.back();
      Indifferent.pop_back();
      Remove(Id, Step::Simplify);
    } else if (!Easy.empty()) {
      NodeId Id = Easy.top().second;
      Easy.pop();
      Remove(Id, Step::Simplify);
    } else if (Order.CoreBegin == G.size()) {
      Order.CoreBegin = Order.Stack.size();
      for (NodeId Id = 0; Id != G.size(); ++Id)
        if (!States[Id].Removable)
          Hard.emplace(SpillRatio(Id), Id);
    } else {
      auto [Ratio, Id] = Hard.top();
      Hard.pop();
      if (States[Id].Removable)
        continue;
      // Ratios only rise, so an entry that is up to date is the least.
      if (Ratio < SpillRatio(Id))
        Hard.emplace(SpillRatio(Id), Id);
      else
        Remove(Id, Step::Candidate);
    }
  }
  return Order;
}
