//===- Select.cpp - The choice of colours ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each node in turn takes the free colour that costs least: counting the copies
// it removes, the copies that it would force on neighbours still to come, and
// the price of a colour that nothing has used yet.
//
//===----------------------------------------------------------------------===//

#include "Graph/Coloring.h"
#include "Weights.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;
using Node = InterferenceGraph::Node;

namespace {

class Selector {
public:
  Selector(const InterferenceGraph &G, const SelectOptions &Options,
           Observer Observe)
      : Colors(G.size(), NoColor), G(G), Options(Options), Observe(Observe),
        FirstUseCost(G.FirstUseCost) {}

  void colorInReverse(ArrayRef<NodeId> Stack);
  void searchWhereStuck(ArrayRef<NodeId> Core);

  Coloring Colors;

private:
  void chargeOverlap(const Node &Self, const Node &Other, Color Wanted,
                     Cost Loss);
  Color cheapest(NodeId Id, const SmallBitVector &Free);

  const InterferenceGraph &G;
  const SelectOptions &Options;
  Observer Observe;
  std::vector<Cost> FirstUseCost, Costs;
};

} // namespace

/// Adds \p Loss to each colour of \p Self that would keep \p Other from \p
/// Wanted.
void Selector::chargeOverlap(const Node &Self, const Node &Other, Color Wanted,
                             Cost Loss) {
  if (Self.Covers.empty() && Other.Covers.empty()) {
    Costs[Wanted] += Loss;
    return;
  }
  for (Color C : Self.Allowed.set_bits())
    if (Self.lanes(C) & Other.lanes(Wanted))
      Costs[C] += Loss;
}

Color Selector::cheapest(NodeId Id, const SmallBitVector &Free) {
  const Node &Self = G.Nodes[Id];
  Costs = FirstUseCost;
  if (!Self.Covers.empty())
    for (Color C : Free.set_bits()) {
      Costs[C] = 0;
      forEachBit(Self.Covers[C],
                 [&](Color Lane) { Costs[C] += FirstUseCost[Lane]; });
    }
  for (auto [Wanted, Saving] : Self.Preferences)
    Costs[Wanted] -= Saving;
  for (const InterferenceGraph::Affinity &Copy : Self.Affinities) {
    auto Reward = [&](Color Theirs, Cost Saving) {
      if (Color Ours = Copy.match(Theirs); Ours < G.NumColors)
        Costs[Ours] -= Saving;
    };
    if (Colors[Copy.Partner] != NoColor)
      Reward(Colors[Copy.Partner], Copy.Saving);
    else if (Copy.Partner != Id)
      for (auto [Wanted, Saving] : G.Nodes[Copy.Partner].Preferences)
        Reward(Wanted, std::min(Copy.Saving, Saving) / weights::UncertainWish);
  }
  for (NodeId Neighbor : Self.Neighbors)
    if (Colors[Neighbor] == NoColor)
      for (auto [Wanted, Saving] : G.Nodes[Neighbor].Preferences)
        chargeOverlap(Self, G.Nodes[Neighbor], Wanted,
                      Saving / weights::UncertainWish);

  Color Best = Free.find_first();
  for (Color C : Free.set_bits())
    if (Costs[C] < Costs[Best])
      Best = C;
  return Best;
}

void Selector::colorInReverse(ArrayRef<NodeId> Stack) {
  for (NodeId Id : reverse(Stack)) {
    SmallBitVector Free = G.freeColors(Id, Colors);
    if (Free.any()) {
      Colors[Id] = Options.WeighCosts ? cheapest(Id, Free) : Free.find_first();
      if (G.Nodes[Id].Covers.empty())
        FirstUseCost[Colors[Id]] = 0;
      else
        forEachBit(G.Nodes[Id].Covers[Colors[Id]],
                   [&](Color Lane) { FirstUseCost[Lane] = 0; });
    }
    if (Observe)
      Observe({Free.any() ? Step::Select : Step::Stuck, Id, Colors[Id]});
  }
}

/// Searches each connected part of the core that has a colourless node.
void Selector::searchWhereStuck(ArrayRef<NodeId> Core) {
  std::vector<bool> Unvisited(G.size());
  for (NodeId Id : Core)
    Unvisited[Id] = true;
  for (NodeId Stuck : Core) {
    if (Colors[Stuck] != NoColor || !Unvisited[Stuck])
      continue;
    SmallVector<NodeId, 32> Part{Stuck};
    Unvisited[Stuck] = false;
    for (unsigned I = 0; I != Part.size(); ++I)
      for (NodeId Neighbor : G.Nodes[Part[I]].Neighbors)
        if (Unvisited[Neighbor]) {
          Unvisited[Neighbor] = false;
          Part.push_back(Neighbor);
        }
    // The nodes with the fewest choices go first, so that dead ends come early.
    sort(Part, [&](NodeId A, NodeId B) {
      return std::pair(G.Nodes[A].Allowed.count(), A) <
             std::pair(G.Nodes[B].Allowed.count(), B);
    });
    searchExactly(G, Part, Colors, Options.MaxSearchSteps, Observe);
  }
}

Coloring coloring::select(const InterferenceGraph &G, const RemovalOrder &Order,
                          const SelectOptions &Options, Observer Observe) {
  ArrayRef<NodeId> Stack = Order.Stack;
  Selector S(G, Options, Observe);
  S.colorInReverse(Stack.drop_front(Order.CoreBegin));
  if (Options.MaxSearchSteps)
    S.searchWhereStuck(Stack.drop_front(Order.CoreBegin));
  S.colorInReverse(Stack.take_front(Order.CoreBegin));
  return std::move(S.Colors);
}
