//===- Patterns.cpp - Operations that fit the code ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   slli t, i, 2
//   add u, p, t      =>    (load (add (shl $b, 2), $c)), which saves two
//   load v, 0(u)
//
//===----------------------------------------------------------------------===//

#include "Suggest/Patterns.h"
#include "llvm/ADT/Sequence.h"
#include <numeric>

using namespace llvm;
using namespace r0;
using namespace r0::machine;

/// More would hardly fit one cycle.
static constexpr unsigned MaxSteps = 4;

namespace {

struct Merged {
  Tree Shape;
  SmallVector<unsigned, 4> Steps;
  unsigned Cost = 0;
};

} // namespace

/// Every way to put the steps that only \p User reads in place of the leaves of
/// \p T.
static std::vector<Merged> merge(const Tree &T, unsigned User, const Block &B,
                                 ArrayRef<std::vector<Merged>> Earlier) {
  std::vector<Merged> Ways = {{{T.Kind, {}, T.Value}, {}}};
  if (T.Kind == Node::B && T.Value >= 0 && B.Steps[T.Value].User == User)
    append_range(Ways, Earlier[T.Value]);
  for (const Tree &Child : T.Children) {
    std::vector<Merged> Longer;
    for (const Merged &Part : merge(Child, User, B, Earlier))
      for (Merged Way : Ways) {
        if (Way.Steps.size() + Part.Steps.size() >= MaxSteps ||
            any_of(Part.Steps,
                   [&](unsigned S) { return is_contained(Way.Steps, S); }))
          continue;
        Way.Shape.Children.push_back(Part.Shape);
        Way.Steps.append(Part.Steps);
        Way.Cost += Part.Cost;
        Longer.push_back(std::move(Way));
      }
    Ways = std::move(Longer);
  }
  return Ways;
}

/// LLVM makes one node of the two shifts of a rotation.
static void findRotation(Tree &T) {
  if (T.Kind != Node::or_ || T.Children[0].Kind != Node::shl ||
      T.Children[1].Kind != Node::srl)
    return;
  const Tree Left = T.Children[0], Right = T.Children[1];
  const Tree &Up = Left.Children[1], &Down = Right.Children[1];
  auto Negates = [](const Tree &One, const Tree &Other) {
    return One == Tree{Node::sub, {Tree::constant(0), Other}};
  };
  if (!(Left.Children[0] == Right.Children[0]))
    return;
  if (Negates(Down, Up) ||
      (Up.Kind == Node::Constant && Down == Tree::constant(32 - Up.Value)))
    T = {Node::rotl, Left.Children};
  else if (Negates(Up, Down))
    T = {Node::rotr, Right.Children};
}

/// R0's own code for max(x, 0) and min(x, 0) multiplies by a comparison.
static void findBound(Tree &T) {
  if (T.Kind != Node::mul || T.Children[0].Kind != Node::setlt)
    return;
  const std::vector<Tree> Compared = T.Children[0].Children,
                          Operands = {T.Children[1], Tree::constant(0)};
  if (Compared == Operands)
    T = {Node::smin, Operands};
  else if (equal(reverse(Compared), Operands))
    T = {Node::smax, Operands};
}

static void normalise(Tree &T) {
  for (Tree &Child : T.Children)
    normalise(Child);
  // Numbers go last, as in LLVM. All registers print alike.
  auto Rank = [](const Tree &Child) {
    return std::tuple(Child.Kind == Node::Constant, Child.Children.empty(),
                      Child.str());
  };
  if (getInfo(T.Kind).Traits & Commutes &&
      Rank(T.Children[1]) < Rank(T.Children[0]))
    std::swap(T.Children[0], T.Children[1]);
  findRotation(T);
  findBound(T);
}

static void forEachLeaf(Tree &T, function_ref<void(Tree &)> Visit) {
  if (T.Children.empty())
    Visit(T);
  for (Tree &Child : T.Children)
    forEachLeaf(Child, Visit);
}

/// \p T with named registers, and the same with each number as the immediate.
static std::vector<Tree> generalise(Tree T) {
  normalise(T);
  unsigned First = unsigned(T.getTraits() & Stores ? Node::A : Node::B),
           Numbers = 0;
  SmallVector<int32_t, 4> Registers;
  forEachLeaf(T, [&](Tree &Leaf) {
    if (Leaf.Kind == Node::Constant) {
      ++Numbers;
      return;
    }
    if (!is_contained(Registers, Leaf.Value))
      Registers.push_back(Leaf.Value);
    Leaf = {Node(First + (find(Registers, Leaf.Value) - Registers.begin()))};
  });
  // Three registers are as many as R0's own instructions read.
  if (Registers.size() > 3 || Registers.empty())
    return {};
  std::vector<Tree> Forms = {T};
  for (unsigned Which = 0;
       Which != Numbers && First + Registers.size() <= unsigned(Node::C);
       ++Which) {
    unsigned Seen = 0;
    Tree Form = T;
    forEachLeaf(Form, [&](Tree &Leaf) {
      if (Leaf.Kind == Node::Constant && Seen++ == Which &&
          isInt<16>(Leaf.Value))
        Leaf = {Node::Imm};
    });
    if (!(Form == T))
      Forms.push_back(std::move(Form));
  }
  return Forms;
}

/// The tiler folds one load, and into nothing that itself is an access.
static bool canBeTiled(const Tree &Root) {
  unsigned Accesses = 0;
  Root.visit([&](const Tree &T) {
    Accesses += bool(getInfo(T.Kind).Traits & (Loads | Stores));
  });
  return Accesses <= 1;
}

unsigned Patterns::number(const Tree &Pattern) {
  auto [Entry, IsNew] = Numbers.try_emplace(Pattern.str(), Trees.size());
  if (IsNew)
    Trees.push_back(Pattern);
  return Entry->second;
}

void Patterns::findUses(const Block &B, std::vector<Use> &Found) {
  std::vector<std::vector<Merged>> Ways(B.Steps.size());
  for (auto [Index, S] : enumerate(B.Steps)) {
    const std::optional<Tree> &Own = S.Indexes ? S.Indexes : S.Computes;
    if (!Own)
      continue;
    for (Merged &Way : merge(*Own, Index, B, Ways)) {
      // The form for an array holds only if the sum is part of it.
      auto IsBareAddress = [&] {
        return Way.Shape.Children.back().Kind == Node::B;
      };
      if (!canBeTiled(Way.Shape) || (S.Indexes && IsBareAddress()))
        continue;
      Way.Steps.push_back(Index);
      Way.Cost += S.IndexingCost;
      if (Way.Steps.size() > 1 + Way.Cost)
        for (const Tree &Form : generalise(Way.Shape))
          Found.push_back({number(Form), Way.Steps,
                           unsigned(Way.Steps.size() - 1 - Way.Cost)});
      Ways[Index].push_back(std::move(Way));
    }
  }
}

Patterns::Patterns(std::vector<Block> All)
    : Blocks(std::move(All)), Uses(Blocks.size()) {
  for (auto [B, Found] : zip_equal(Blocks, Uses))
    findUses(B, Found);
}

std::vector<unsigned> Patterns::findBest(size_t Count) const {
  std::vector<uint64_t> Savings(Trees.size());
  for (auto [B, Found] : zip_equal(Blocks, Uses))
    for (const Use &U : Found)
      Savings[U.Pattern] += B.Runs * U.Saving;
  std::vector<unsigned> Order(Trees.size());
  std::iota(Order.begin(), Order.end(), 0);
  sort(Order, [&](unsigned X, unsigned Y) {
    return std::tie(Savings[Y], X) < std::tie(Savings[X], Y);
  });
  Order.resize(std::min(Count, Order.size()));
  return Order;
}

uint64_t Patterns::getSaving(ArrayRef<Choice> Chosen) const {
  uint64_t Total = 0;
  // For each step, the most that its subtree saves, and that its operands' do.
  std::vector<int64_t> Best, Below;
  for (auto [B, Found] : zip_equal(Blocks, Uses)) {
    Best.assign(B.Steps.size(), 0);
    Below = Best;
    ArrayRef<Use> Left = Found;
    for (auto [Index, S] : enumerate(B.Steps)) {
      Best[Index] = Below[Index];
      for (; !Left.empty() && Left.front().Steps.back() == Index;
           Left = Left.drop_front()) {
        const Use &U = Left.front();
        if (none_of(Chosen, [&, IsLibrary = B.IsLibrary](Choice C) {
              return C.Pattern == U.Pattern && (C.InLibraries || !IsLibrary);
            }))
          continue;
        int64_t Saved = U.Saving + Below[Index];
        for (unsigned Inner : drop_end(U.Steps))
          Saved += Below[Inner] - Best[Inner];
        Best[Index] = std::max(Best[Index], Saved);
      }
      if (S.User)
        Below[*S.User] += Best[Index];
      else
        Total += B.Runs * Best[Index];
    }
  }
  return Total;
}
