//===- PackingTest.cpp - Tests of the last resort's search ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Graph/Packing.h"
#include "llvm/ADT/STLExtras.h"
#include <gtest/gtest.h>
#include <random>

using namespace llvm;
using namespace llvm::coloring;

namespace {

/// Registers of \p Width lanes that begin on every \p Stride lanes.
std::vector<Mask> registers(unsigned Count, unsigned Width, unsigned Stride) {
  std::vector<Mask> Lanes;
  for (unsigned I = 0; I != Count; ++I)
    Lanes.push_back((bit(Width) - 1) << I * Stride);
  return Lanes;
}

PackingItem anyOf(const std::vector<Mask> &Lanes) {
  return {bit(Lanes.size()) - 1, Lanes, {0}};
}

bool fitsEarlier(ArrayRef<PackingItem> Items, ArrayRef<Color> Colors) {
  unsigned Last = Colors.size() - 1;
  for (unsigned I = 0; I != Last; ++I)
    for (unsigned Clique : Items[I].Cliques)
      if (is_contained(Items[Last].Cliques, Clique) &&
          Items[I].Lanes[Colors[I]] & Items[Last].Lanes[Colors[Last]])
        return false;
  return Items[Last].Choices & bit(Colors[Last]);
}

bool bruteForce(ArrayRef<PackingItem> Items, Coloring Colors = {}) {
  if (Colors.size() == Items.size())
    return true;
  unsigned Count = Items[Colors.size()].Lanes.size();
  for (Colors.push_back(0); Colors.back() != Count; ++Colors.back())
    if (fitsEarlier(Items, Colors) && bruteForce(Items, Colors))
      return true;
  return false;
}

SearchResult search(ArrayRef<PackingItem> Items, uint64_t Steps) {
  Coloring Colors;
  SearchResult Result = pack(
      Items, [](unsigned, Mask Choices) { return countr_zero(Choices); }, Steps,
      Colors);
  if (Result == SearchResult::Found)
    for (unsigned I = 0; I != Items.size(); ++I)
      EXPECT_TRUE(fitsEarlier(Items, ArrayRef(Colors).take_front(I + 1)));
  return Result;
}

TEST(Packing, AgreesWithBruteForce) {
  const std::vector<Mask> Kinds[] = {registers(7, 1, 1), registers(7, 1, 1),
                                     registers(3, 2, 2), registers(6, 2, 1),
                                     registers(5, 3, 1)};
  std::mt19937 Random(1);
  unsigned Solvable = 0;
  constexpr unsigned Trials = 3000;
  for (unsigned Trial = 0; Trial != Trials; ++Trial) {
    std::vector<PackingItem> Items;
    for (unsigned I = 0, E = 2 + Random() % 7; I != E; ++I) {
      PackingItem Item = anyOf(Kinds[Random() % std::size(Kinds)]);
      if (Random() % 2)
        Item.Choices &= ~(bit(Random() % 7) | Random() % 32);
      Item.Cliques.clear();
      forEachBit(1 + Random() % 7,
                 [&](unsigned Clique) { Item.Cliques.push_back(Clique); });
      Items.insert(Items.end(), 1 + (Random() % 5 == 0), Item);
    }
    bool Expected = bruteForce(Items);
    Solvable += Expected;
    ASSERT_EQ(search(Items, 100000),
              Expected ? SearchResult::Found : SearchResult::Impossible)
        << "trial " << Trial;
  }
  EXPECT_GT(Solvable, Trials / 4);
  EXPECT_LT(Solvable, Trials * 3 / 4);
}

TEST(Packing, SeesTooManyOperandsWithoutSearching) {
  std::vector<Mask> Singles = registers(32, 1, 1);
  std::vector<PackingItem> Items(32, anyOf(Singles));
  EXPECT_EQ(search(Items, 32), SearchResult::Found);
  EXPECT_EQ(search(Items, 31), SearchResult::OutOfSteps);
  Items.push_back(anyOf(Singles));
  EXPECT_EQ(search(Items, 0), SearchResult::Impossible);
}

TEST(Packing, CountsRegistersOfUnequalWidth) {
  // As on ARM, only the low doubles are made of two singles.
  std::vector<Mask> Doubles = registers(16, 2, 2);
  for (unsigned Lane = 32; Lane != 48; ++Lane)
    Doubles.push_back(bit(Lane));
  EXPECT_EQ(search(std::vector(33, anyOf(Doubles)), 0),
            SearchResult::Impossible);
}

TEST(Packing, DoesNotPermuteTwins) {
  // A hole at lane 15 leaves room for seven tuples of four, and three singles.
  std::vector<Mask> Quads = registers(30, 4, 1);
  PackingItem Item = anyOf(Quads);
  Item.Choices &= ~(Mask(0xf) << 12);
  EXPECT_EQ(search(std::vector(7, Item), 1000), SearchResult::Found);
  EXPECT_EQ(search(std::vector(8, Item), 1000), SearchResult::Impossible);
}

} // namespace
