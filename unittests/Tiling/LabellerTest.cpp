//===- LabellerTest.cpp - Tiling against exhaustive search ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiling/Labeller.h"
#include "llvm/CodeGen/ISDOpcodes.h"
#include "gtest/gtest.h"
#include <deque>
#include <random>

using namespace llvm;
using namespace llvm::R0;

namespace {

struct Tree {
  unsigned Op;
  std::vector<const Tree *> Children;
  int32_t Constant;
};

/// Owns trees whose leaves are constants, addresses and registers.
class TestForest {
public:
  using Node = const Tree *;

  unsigned getOp(Node N) const { return N->Op; }
  ArrayRef<Node> getChildren(Node N) const { return N->Children; }
  int32_t getConstant(Node N) const { return N->Constant; }
  bool isPaidFor(Node N) const { return N->Op == ISD::Register; }
  bool canFold(Node, Node, Node) const { return true; }

  Node make(unsigned Op, std::vector<Node> Children = {}, int32_t Value = 0) {
    return &Nodes.emplace_back(Tree{Op, std::move(Children), Value});
  }
  Node constant(int32_t Value) { return make(ISD::Constant, {}, Value); }
  Node offset(Node Base, int32_t Bytes) {
    return make(ISD::ADD, {Base, constant(Bytes)});
  }
  Node load(Node Address) { return make(Op_load, {Address}); }

  Node makeRandomStatement(unsigned Depth) {
    if (Random() % 4 == 0)
      return make(ISD::BRCOND, {makeRandom(Depth), make(ISD::BasicBlock)});
    return make(pick<unsigned>({Op_store, Op_store, Op_truncstorei8}),
                {makeRandom(Depth), makeRandom(Depth)});
  }

private:
  template <typename T> T pick(std::initializer_list<T> Choices) {
    return Choices.begin()[Random() % Choices.size()];
  }

  Node makeRandomConstant() {
    return constant(pick({0, 1, -1, 4, 31, 32, 32767, 32768, -32768, -32769,
                          65535, 65536, -65536, 0x12345678}));
  }

  Node makeRandom(unsigned Depth) {
    if (Depth-- == 0 || Random() % 8 == 0)
      return Random() % 3 ? make(pick<unsigned>(
                                {ISD::Register, ISD::FrameIndex, Op_symbol}))
                          : makeRandomConstant();
    switch (Random() % 8) {
    case 0:
    case 1:
      return make(pick<unsigned>({Op_load, Op_load, Op_sextloadi16}),
                  {makeRandom(Depth)});
    case 2:
      return make(ISD::SELECT,
                  {makeRandom(Depth), makeRandom(0), makeRandom(0)});
    default:
      return make(
          pick<unsigned>({ISD::ADD, ISD::ADD, ISD::ADD, ISD::MUL, ISD::AND,
                          ISD::OR, ISD::XOR, ISD::SHL, Op_setlt, Op_setgt}),
          {makeRandom(Depth),
           Random() % 2 ? makeRandom(Depth) : makeRandomConstant()});
    }
  }

  std::deque<Tree> Nodes;
  std::mt19937 Random{2024};
};

using Worklist = std::vector<const Tree *>;

/// Lays the front of \p Pattern over \p N, and adds what it leaves to \p Open.
bool cover(ArrayRef<PatternNode> &Pattern, const Tree *N, Worklist &Open) {
  const PatternNode &Part = Pattern.front();
  Pattern = Pattern.drop_front();
  if (Part.Kind == PatternNode::Subtree) {
    if (N->Op != ISD::Register)
      Open.push_back(N);
    return true;
  }
  return Part.Op == N->Op && (!Part.Accepts || Part.Accepts(N->Constant)) &&
         all_of(N->Children,
                [&](const Tree *Child) { return cover(Pattern, Child, Open); });
}

/// Walks every complete tiling of the trees in \p Open. It shares no result
/// between them, so it does not assume that best tilings have best parts.
unsigned searchExhaustively(Worklist Open) {
  if (Open.empty())
    return 0;
  const Tree *N = Open.back();
  Open.pop_back();
  unsigned Best = 1000;
  for (const Tile *T : getTilesFor(N->Op)) {
    Worklist Rest = Open;
    ArrayRef<PatternNode> Pattern = T->Pattern;
    if (cover(Pattern, N, Rest))
      Best = std::min(Best, T->Cost + searchExhaustively(std::move(Rest)));
  }
  return Best;
}

/// Adds up the tiles that selection would emit.
unsigned getCost(const TestForest &Forest, const Tree *Root,
                 TilingMethod Method) {
  Labeller<TestForest> Tiler(Forest, Method);
  unsigned Cost = 0;
  for (Worklist Open{Root}; !Open.empty();) {
    auto Found = Tiler.choose(Open.back()).value();
    Open.pop_back();
    append_range(Open, Found.Subtrees);
    Cost += Found.Chosen->Cost;
  }
  EXPECT_EQ(Cost, Tiler.getCost(Root));
  return Cost;
}

TEST(Labeller, TextbookAssignment) {
  TestForest F;
  const Tree *Frame = F.make(ISD::Register), *Index = F.make(ISD::Register);
  const Tree *Element =
      F.make(ISD::ADD, {F.load(F.offset(Frame, 8)),
                        F.make(ISD::MUL, {Index, F.constant(12)})});
  const Tree *Root = F.make(Op_store, {F.load(F.offset(Frame, 16)), Element});
  EXPECT_EQ(getCost(F, Root, TilingMethod::Naive), 10u);
  EXPECT_EQ(getCost(F, Root, TilingMethod::Munch), 6u);
  EXPECT_EQ(getCost(F, Root, TilingMethod::Optimal), 6u);
}

TEST(Labeller, OptimalEqualsExhaustiveSearch) {
  TestForest F;
  unsigned Wins = 0;
  for (unsigned Round = 0; Round != 2000; ++Round) {
    SCOPED_TRACE(Round);
    const Tree *Root = F.makeRandomStatement(2 + (Round % 16 == 0));
    unsigned Optimal = getCost(F, Root, TilingMethod::Optimal);
    unsigned Munch = getCost(F, Root, TilingMethod::Munch);
    ASSERT_EQ(Optimal, searchExhaustively({Root}));
    ASSERT_LE(Optimal, Munch);
    ASSERT_LE(Optimal, getCost(F, Root, TilingMethod::Naive));
    Wins += Optimal < Munch;
  }
  // Otherwise munch would pass for the optimum.
  EXPECT_GT(Wins, 0u);
}

TEST(Labeller, DeepTreeNeedsNoDeepStack) {
  TestForest F;
  constexpr unsigned Depth = 200000;
  const Tree *Root = F.make(ISD::Register);
  for (unsigned Level = 0; Level != Depth; ++Level)
    Root = F.load(F.offset(Root, 4));
  EXPECT_EQ(getCost(F, Root, TilingMethod::Optimal), Depth);
}

} // namespace
