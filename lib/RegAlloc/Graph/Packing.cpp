//===- Packing.cpp - Colouring overlapping cliques exactly ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Backtracking, kept from trying every permutation by three things. A bipartite
// matching shows early that a clique has too few lanes. A colour that failed
// for one item is not tried for its twins. Parts that share no clique are
// solved apart.
//
//===----------------------------------------------------------------------===//

#include "Graph/Packing.h"
#include "Graph/DisjointSets.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <array>

using namespace llvm;
using namespace llvm::coloring;

namespace {

/// Hands out lanes one at a time, moving earlier takers to make room.
class LaneMatching {
public:
  /// Takes one of \p Acceptable. Returns false if no shuffle frees any.
  bool take(Mask Acceptable) {
    Visited = 0;
    return augment(Acceptable);
  }

private:
  bool augment(Mask Acceptable) {
    if (Mask Unused = Acceptable & ~Taken) {
      Taken |= bit(countr_zero(Unused));
      Takers[countr_zero(Unused)] = Acceptable;
      return true;
    }
    while (Mask Untried = Acceptable & ~Visited) {
      unsigned Lane = countr_zero(Untried);
      Visited |= bit(Lane);
      if (augment(Takers[Lane])) {
        Takers[Lane] = Acceptable;
        return true;
      }
    }
    return false;
  }

  /// By lane: what its taker would accept.
  std::array<Mask, MaxLanes> Takers;
  Mask Taken = 0, Visited = 0;
};

/// Indices of items.
using ItemList = SmallVector<unsigned, 8>;

class Packer {
public:
  Packer(ArrayRef<PackingItem> Items, PackingPreference Prefer, uint64_t &Steps,
         Coloring &Colors)
      : Items(Items), Prefer(Prefer), Steps(Steps), Colors(Colors) {
    for (const PackingItem &Item : Items)
      Choices.push_back(Item.Choices);
  }

  SearchResult solve(ArrayRef<unsigned> Open);

private:
  bool hasRoom(ArrayRef<unsigned> Clique, Mask Counted) const;
  bool mayFit(ArrayRef<unsigned> Part) const;
  unsigned hardest(ArrayRef<unsigned> Part) const;
  void narrow(unsigned Index, unsigned Colored);
  SearchResult branch(ArrayRef<unsigned> Part);

  ArrayRef<PackingItem> Items;
  PackingPreference Prefer;
  uint64_t &Steps;
  Coloring &Colors;
  /// By item: the colours that those coloured so far leave it.
  SmallVector<Mask> Choices;
};

} // namespace

/// Whether each item can have as many of the \p Counted lanes to itself as its
/// narrowest choice covers.
bool Packer::hasRoom(ArrayRef<unsigned> Clique, Mask Counted) const {
  LaneMatching Matching;
  for (unsigned Index : Clique) {
    Mask Acceptable = 0;
    int Needed = MaxLanes;
    forEachBit(Choices[Index], [&](Color C) {
      Mask Lanes = Items[Index].Lanes[C] & Counted;
      Acceptable |= Lanes;
      Needed = std::min(Needed, popcount(Lanes));
    });
    while (Needed--)
      if (!Matching.take(Acceptable))
        return false;
  }
  return true;
}

/// Counts all lanes, and then only those on which some item's choices begin.
/// The second shows, say, that thirty-three doubles do not fit ARM's 48 lanes.
bool Packer::mayFit(ArrayRef<unsigned> Part) const {
  SmallMapVector<unsigned, ItemList, 4> Cliques;
  SmallVector<Mask, 4> Measures{~Mask(0)};
  for (unsigned Index : Part) {
    if (!Choices[Index])
      return false;
    for (unsigned Clique : Items[Index].Cliques)
      Cliques[Clique].push_back(Index);
    Mask First = 0, All = 0;
    forEachBit(Items[Index].Choices, [&](Color C) {
      First |= bit(countr_zero(Items[Index].Lanes[C]));
      All |= Items[Index].Lanes[C];
    });
    if (First != All && !is_contained(Measures, First))
      Measures.push_back(First);
  }
  return all_of(make_second_range(Cliques), [&](const ItemList &Clique) {
    return all_of(Measures, [&](Mask M) { return hasRoom(Clique, M); });
  });
}

/// Once the wide items and those in several cliques have their colours, what
/// is left is a matching, which mayFit() decides exactly.
unsigned Packer::hardest(ArrayRef<unsigned> Part) const {
  auto Difficulty = [&](unsigned Index) {
    const PackingItem &Item = Items[Index];
    return std::tuple(popcount(Item.Lanes[countr_zero(Choices[Index])]),
                      Item.Cliques.size(), -popcount(Choices[Index]));
  };
  return *max_element(Part, [&](unsigned A, unsigned B) {
    return Difficulty(A) < Difficulty(B);
  });
}

void Packer::narrow(unsigned Index, unsigned Colored) {
  if (none_of(Items[Index].Cliques, [&](unsigned Clique) {
        return binary_search(Items[Colored].Cliques, Clique);
      }))
    return;
  Mask Taken = Items[Colored].Lanes[Colors[Colored]];
  forEachBit(Choices[Index], [&](Color C) {
    if (Items[Index].Lanes[C] & Taken)
      Choices[Index] &= ~bit(C);
  });
}

/// Tries each colour of one item of a connected part.
SearchResult Packer::branch(ArrayRef<unsigned> Part) {
  if (!mayFit(Part))
    return SearchResult::Impossible;
  unsigned Self = hardest(Part);
  ItemList Rest;
  SmallVector<Mask, 8> Before;
  for (unsigned Index : Part)
    if (Index != Self) {
      Rest.push_back(Index);
      Before.push_back(Choices[Index]);
    }
  for (Mask Untried = Choices[Self]; Untried;) {
    if (!Steps)
      return SearchResult::OutOfSteps;
    --Steps;
    Color Tried = Colors[Self] = Prefer(Self, Untried);
    assert(Untried & bit(Tried) && "preferred a colour that is not on offer");
    for (unsigned Index : Rest)
      narrow(Index, Self);
    if (SearchResult Result = solve(Rest); Result != SearchResult::Impossible)
      return Result;
    // What failed for this item would fail for any that could swap with it.
    for (auto [Index, Old] : zip(Rest, Before)) {
      if (Old == Untried && Items[Index].Cliques == Items[Self].Cliques &&
          Items[Index].Lanes.data() == Items[Self].Lanes.data())
        Old &= ~bit(Tried);
      Choices[Index] = Old;
    }
    Untried &= ~bit(Tried);
  }
  return SearchResult::Impossible;
}

/// Solves each connected part alone, so that a dead end in one does not try
/// every arrangement of another.
SearchResult Packer::solve(ArrayRef<unsigned> Open) {
  DisjointSets Connected(Open.size());
  SmallDenseMap<unsigned, unsigned, 8> FirstMember;
  for (auto [Position, Index] : enumerate(Open))
    for (unsigned Clique : Items[Index].Cliques)
      Connected.join(Position,
                     FirstMember.try_emplace(Clique, Position).first->second);
  SmallMapVector<unsigned, ItemList, 4> Parts;
  for (auto [Position, Index] : enumerate(Open))
    Parts[Connected.find(Position)].push_back(Index);
  for (const ItemList &Part : make_second_range(Parts))
    if (SearchResult Result = branch(Part); Result != SearchResult::Found)
      return Result;
  return SearchResult::Found;
}

SearchResult coloring::pack(ArrayRef<PackingItem> Items,
                            PackingPreference Prefer, uint64_t &Steps,
                            Coloring &Colors) {
  Colors.assign(Items.size(), NoColor);
  return Packer(Items, Prefer, Steps, Colors)
      .solve(to_vector(seq<unsigned>(Items.size())));
}
