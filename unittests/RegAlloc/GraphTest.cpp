//===- GraphTest.cpp - Colouring and cuts ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Graph/Coloring.h"
#include "Graph/MinCut.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <gtest/gtest.h>
#include <random>

using namespace llvm;
using namespace llvm::coloring;

namespace {

InterferenceGraph makeGraph(unsigned Nodes, unsigned Colors,
                            ArrayRef<std::pair<NodeId, NodeId>> Edges) {
  InterferenceGraph G(Colors);
  while (G.size() != Nodes)
    G.addNode();
  for (auto [A, B] : Edges)
    G.addEdge(A, B);
  return G;
}

Coloring color(const InterferenceGraph &G, SelectOptions Options = {}) {
  return select(G, simplify(G), Options);
}

bool isProper(const InterferenceGraph &G, const Coloring &Colors) {
  return all_of(seq(G.size()), [&](NodeId Id) {
    return Colors[Id] == NoColor ||
           (G.Nodes[Id].Allowed[Colors[Id]] &&
            none_of(G.Nodes[Id].Neighbors,
                    [&](NodeId Other) { return Colors[Other] == Colors[Id]; }));
  });
}

bool isColorableByBruteForce(const InterferenceGraph &G) {
  for (Coloring Colors(G.size()); !isProper(G, Colors);) {
    unsigned Digit = 0;
    while (Digit != G.size() && ++Colors[Digit] == G.NumColors)
      Colors[Digit++] = 0;
    if (Digit == G.size())
      return false;
  }
  return true;
}

TEST(Select, IsOptimisticAboutASquare) {
  InterferenceGraph G = makeGraph(4, 2, {{0, 1}, {1, 2}, {2, 3}, {3, 0}});
  EXPECT_EQ(simplify(G).CoreBegin, 0u);
  EXPECT_EQ(count(color(G, {true, 0}), NoColor), 0);
}

TEST(Select, SpillsTheCheapestOfAClique) {
  InterferenceGraph G = makeGraph(3, 2, {{0, 1}, {1, 2}, {2, 0}});
  G.Nodes[0].SpillCost = G.Nodes[2].SpillCost = 10;
  Coloring Colors = color(G);
  EXPECT_EQ(Colors[1], NoColor);
  EXPECT_EQ(count(Colors, NoColor), 1);
}

TEST(Select, GivesAContestedColorToTheHigherBidder) {
  InterferenceGraph G = makeGraph(2, 3, {{0, 1}});
  G.Nodes[0].Preferences = {{2, 5}};
  G.Nodes[1].Preferences = {{2, 50}};
  EXPECT_EQ(color(G), (Coloring{0, 2}));
}

TEST(Select, PaysForAFirstUseOnlyOnce) {
  InterferenceGraph G = makeGraph(3, 2, {});
  G.FirstUseCost = {100, 100};
  G.Nodes[0].Preferences = {{1, 1}};
  EXPECT_EQ(color(G), (Coloring{1, 1, 1}));
}

TEST(Select, KeepsAPairClearOfBothItsHalves) {
  InterferenceGraph G = makeGraph(2, 4, {{0, 1}});
  const uint64_t Pairs[] = {0b0011, 0, 0b1100, 0};
  G.Nodes[0].Covers = Pairs;
  G.Nodes[0].Allowed.reset(1).reset(3);
  EXPECT_EQ(G.freeColors(0, {NoColor, 1}).find_first(), 2);
  EXPECT_EQ(G.freeColors(1, {0, NoColor}).find_first(), 2);
}

TEST(Coalesce, MergesOnlyWhatStaysColorable) {
  // Merging the ends of this path would make a triangle.
  for (unsigned Colors : {2, 3}) {
    InterferenceGraph G = makeGraph(4, Colors, {{0, 1}, {1, 2}, {2, 3}});
    G.addAffinity(0, 3, 1);
    std::vector<NodeId> Leader = coalesce(G);
    EXPECT_EQ(Leader[3] == Leader[0], Colors == 3);
  }
}

TEST(Coalesce, NeverMergesNeighbors) {
  InterferenceGraph G = makeGraph(2, 8, {{0, 1}});
  G.addAffinity(0, 1, 1);
  EXPECT_EQ(coalesce(G), (std::vector<NodeId>{0, 1}));
}

TEST(Coalesce, MergesAStarInLinearSpace) {
  // The hub comes last, so that each merge adds the long list to a short one.
  constexpr NodeId Hub = 2000;
  InterferenceGraph G = makeGraph(Hub + 1, 8, {});
  for (NodeId Id = 0; Id != Hub; ++Id) {
    G.addAffinity(Id, Hub, 1);
    G.Nodes[Id].prefer(3, 1);
  }
  std::vector<NodeId> Leader = coalesce(G);
  ASSERT_TRUE(all_equal(Leader));

  size_t Space = 0;
  for (const InterferenceGraph::Node &N : G.Nodes)
    Space += N.Affinities.capacity();
  EXPECT_LT(Space, 16 * Hub);
  ASSERT_EQ(G.Nodes[Leader[Hub]].Preferences.size(), 1u);
  EXPECT_EQ(G.Nodes[Leader[Hub]].Preferences.front().Saving, Cost(Hub));
}

TEST(Coalesce, KeepsTheEdgesOfABusyNeighbor) {
  constexpr NodeId Busy = 400;
  InterferenceGraph G = makeGraph(Busy + 2, 8, {});
  for (NodeId Id = 0; Id != Busy; ++Id) {
    G.addEdge(Id, Busy);
    if (Id % 2)
      G.addAffinity(Id - 1, Id, 2);
  }
  // Joins a node that is no neighbour of the busy one to one that is.
  G.addAffinity(0, Busy + 1, 1);
  std::vector<NodeId> Leader = coalesce(G);
  EXPECT_EQ(Leader[Busy + 1], Leader[1]);
  ASSERT_EQ(G.Nodes[Busy].Neighbors.size(), Busy / 2);
  for (NodeId Id : G.Nodes[Busy].Neighbors) {
    EXPECT_EQ(Leader[Id], Id);
    EXPECT_EQ(ArrayRef(G.Nodes[Id].Neighbors), ArrayRef(Busy));
  }
}

TEST(ExactSearch, AgreesWithBruteForce) {
  std::mt19937 Random(1);
  unsigned Rescued = 0;
  for (unsigned Trial = 0; Trial != 1000; ++Trial) {
    InterferenceGraph G = makeGraph(7, 3, {});
    for (NodeId A = 0; A != G.size(); ++A) {
      G.Nodes[A].Allowed[Random() % 3] = Random() % 3;
      for (NodeId B = 0; B != A; ++B)
        if (Random() % 2)
          G.addEdge(A, B);
    }
    Coloring Plain = color(G, {false, 0});
    Coloring Searched = color(G, {false, 100'000});
    ASSERT_TRUE(isProper(G, Plain) && isProper(G, Searched));
    ASSERT_EQ(!is_contained(Searched, NoColor), isColorableByBruteForce(G));
    Rescued += count(Searched, NoColor) < count(Plain, NoColor);
  }
  EXPECT_GT(Rescued, 0u);
}

TEST(ExactSearch, ChangesNothingWhenOutOfSteps) {
  InterferenceGraph G = makeGraph(3, 3, {{0, 1}, {1, 2}, {2, 0}});
  Coloring Colors{2, NoColor, 1};
  EXPECT_EQ(searchExactly(G, {0, 1, 2}, Colors, 2), SearchResult::OutOfSteps);
  EXPECT_EQ(Colors, (Coloring{2, NoColor, 1}));
}

TEST(MinCut, AgreesWithBruteForce) {
  constexpr unsigned Variables = 8, Pairings = 14;
  struct Pair {
    MinCut::Term X, Y;
    Cost Table[2][2];
  };
  std::mt19937 Random(2);
  auto AnyTerm = [&] { return MinCut::Term(Random() % (Variables + 2)); };
  auto AnyCost = [&] { return Cost(Random() % 12) - 4; };
  MinCut Cut;
  for (unsigned Trial = 0; Trial != 500; ++Trial) {
    Cut.reset(Variables, Pairings);
    for (unsigned I = 0; I != Variables; ++I)
      Cut.addVariable();
    std::vector<Pair> Pairs;
    while (Pairs.size() != Pairings) {
      Pair P{AnyTerm(),
             AnyTerm(),
             {{AnyCost(), AnyCost()}, {AnyCost(), AnyCost()}}};
      auto &T = P.Table;
      if (P.X == P.Y || T[0][0] + T[1][1] > T[0][1] + T[1][0])
        continue;
      Cut.addCost(P.X, P.Y, T[0][0], T[0][1], T[1][0], T[1][1]);
      Pairs.push_back(P);
    }
    auto CostOf = [&](unsigned Bits) {
      auto Value = [&](MinCut::Term X) {
        return X <= MinCut::True ? X : Bits >> (X - 2) & 1;
      };
      Cost Total = 0;
      for (const Pair &P : Pairs)
        Total += P.Table[Value(P.X)][Value(P.Y)];
      return Total;
    };

    Cost Least = Cut.minimize();
    unsigned Found = 0;
    for (unsigned I = 0; I != Variables; ++I)
      Found |= Cut.valueOf(I + 2) << I;
    ASSERT_EQ(CostOf(Found), Least);
    for (unsigned Bits = 0; Bits != 1 << Variables; ++Bits)
      ASSERT_GE(CostOf(Bits), Least + ((Found & ~Bits) != 0));
  }
}

} // namespace
