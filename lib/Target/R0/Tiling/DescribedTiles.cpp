//===- DescribedTiles.cpp - Tiles for a machine's operations --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One behaviour gives a tile for each way in which LLVM may write it:
//
//   (add $a, (mul $b, $c))    =>    (add a, (mul b, c)), (add (mul b, c), a)
//
//===----------------------------------------------------------------------===//

#include "DescribedTiles.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/CodeGen/ISDOpcodes.h"

using namespace llvm;
using namespace llvm::R0;
using r0::Node;
using r0::Tree;

static constexpr size_t MaxSpellings = 128;

/// Each row has a comparison, the same with its operands swapped, and its
/// opposite.
static constexpr std::array<Node, 3> Comparisons[] = {
    {Node::seteq, Node::seteq, Node::setne},
    {Node::setne, Node::setne, Node::seteq},
    {Node::setlt, Node::setgt, Node::setge},
    {Node::setle, Node::setge, Node::setgt},
    {Node::setgt, Node::setlt, Node::setle},
    {Node::setge, Node::setle, Node::setlt},
    {Node::setult, Node::setugt, Node::setuge},
    {Node::setule, Node::setuge, Node::setugt},
    {Node::setugt, Node::setult, Node::setule},
    {Node::setuge, Node::setule, Node::setult}};

static const std::array<Node, 3> *findComparison(Node Kind) {
  const auto *Row = find_if(Comparisons, [&](auto &R) { return R[0] == Kind; });
  return Row == std::end(Comparisons) ? nullptr : Row;
}

/// \p T, and what else its root may be written as.
static std::vector<Tree> respellRoot(const Tree &T) {
  std::vector<Tree> Forms = {T};
  const std::vector<Tree> &In = T.Children;
  if (const auto *Row = findComparison(T.Kind))
    Forms.push_back({(*Row)[1], {In[1], In[0]}});
  else if (getInfo(T.Kind).Traits & r0::Commutes)
    Forms.push_back({T.Kind, {In[1], In[0]}});

  if (T.Kind == Node::select) {
    if (const auto *Row = findComparison(In[0].Kind)) {
      Forms.push_back({T.Kind, {{(*Row)[2], In[0].Children}, In[2], In[1]}});
    } else {
      std::vector<Tree> WithZero = {In[0], Tree::constant(0)};
      Forms.push_back({T.Kind, {{Node::setne, WithZero}, In[1], In[2]}});
      Forms.push_back({T.Kind, {{Node::seteq, WithZero}, In[2], In[1]}});
    }
  }
  if (In.size() != 2 || In[1].Kind != Node::Constant)
    return Forms;
  uint32_t Value = In[1].Value;
  if (T.Kind == Node::sub)
    Forms.push_back({Node::add, {In[0], Tree::constant(-Value)}});
  if (T.Kind == Node::mul && isPowerOf2_32(Value))
    Forms.push_back({Node::shl, {In[0], Tree::constant(Log2_32(Value))}});
  return Forms;
}

static std::vector<Tree> spell(const Tree &T) {
  std::vector<Tree> All;
  for (const Tree &Form : respellRoot(T)) {
    std::vector<Tree> Partial = {{Form.Kind, {}, Form.Value}};
    for (const Tree &Child : Form.Children) {
      std::vector<Tree> Longer;
      for (const Tree &Spelling : spell(Child))
        for (const Tree &Start : Partial)
          if (Longer.size() != MaxSpellings)
            Longer.emplace_back(Start).Children.push_back(Spelling);
      Partial = std::move(Longer);
    }
    for (Tree &Each : Partial)
      if (All.size() != MaxSpellings)
        All.push_back(std::move(Each));
  }
  return All;
}

static unsigned getTreeOp(Node Kind) {
  switch (Kind) {
#define R0_NODE(Name, Arity, Op, Traits)                                       \
  case Node::Name:                                                             \
    return Op;
#include "r0/Nodes.def"
  default:
    return ISD::Constant;
  }
}

static unsigned getOpcode(const r0::Operation &Op) {
  if (!Op.hasResult())
    return OPERATE_STORE;
  if (Op.getTraits() & r0::Loads)
    return Op.reads(Node::A) ? OPERATE_LOAD_UPDATE : OPERATE_LOAD;
  return Op.reads(Node::A) ? OPERATE_UPDATE : OPERATE;
}

static Tile makeTile(const r0::Operation &Op, int32_t Index, const Tree &Form,
                     BumpPtrAllocator &Storage) {
  std::vector<PatternNode> Pattern;
  std::array<int32_t, unsigned(Node::Constant)> Positions;
  Positions.fill(-1);
  unsigned Nodes = 0;
  Form.visit([&](const Tree &T) {
    r0::NodeInfo Info = getInfo(T.Kind);
    PatternNode New = {PatternNode::Operator,
                       getTreeOp(T.Kind),
                       T.Kind <= Node::D ? "reg" : Info.Name.data(),
                       Info.Arity,
                       nullptr,
                       T.Value};
    if (T.Kind == Node::Constant) {
      New.Kind = PatternNode::Literal;
    } else if (T.Kind < Node::Constant && Positions[unsigned(T.Kind)] >= 0) {
      New.Kind = PatternNode::Repeat;
      New.Value = Positions[unsigned(T.Kind)];
    } else if (T.Kind < Node::Constant) {
      Positions[unsigned(T.Kind)] = Pattern.size();
      New.Kind = T.Kind <= Node::D ? PatternNode::Subtree : PatternNode::Leaf;
      if (T.Kind == Node::Imm)
        New.Accepts = [](int32_t C) { return isInt<16>(C); };
      if (T.Kind == Node::UImm)
        New.Accepts = [](int32_t C) { return isUInt<16>(C); };
    }
    Nodes += T.Kind > Node::D;
    Pattern.push_back(New);
  });

  std::vector<CodeStep> Code;
  auto Push = [&](Node Leaf, CodeStep Otherwise) {
    Code.push_back(
        Op.reads(Leaf)
            ? CodeStep{CodeStep::Node, Positions[unsigned(Leaf)], 0, nullptr}
            : Otherwise);
  };
  for (Node Leaf : {Node::A, Node::B, Node::C, Node::D})
    if (Leaf != Node::A || Op.reads(Leaf) || !Op.hasResult())
      Push(Leaf, {CodeStep::Register, Zero, 0, nullptr});
  Push(Op.reads(Node::UImm) ? Node::UImm : Node::Imm,
       {CodeStep::Constant, 0, 0, nullptr});
  Code.push_back({CodeStep::Constant, Index, 0, nullptr});
  Code.push_back({CodeStep::Instruction, int32_t(getOpcode(Op)),
                  unsigned(Code.size()), nullptr});
  // R0's own select covers its comparison, and maximal munch would prefer it.
  if (Form.Kind == Node::select)
    Nodes += 2;
  return {ArrayRef(Pattern).copy(Storage), ArrayRef(Code).copy(Storage),
          1 + (Op.hasResult() ? getStallCost(Op.Latency) : 0),
          bool(Op.getTraits() & (r0::Loads | r0::Stores)), Nodes};
}

void R0::addDescribedTiles(const r0::Description &Machine,
                           BumpPtrAllocator &Storage,
                           std::vector<Tile> &Tiles) {
  for (auto [Index, Op] : enumerate(Machine.Operations)) {
    // One that both loads and stores is left to the generated header.
    if (!Op.Behaviour || (!Op.hasResult() && Op.getTraits() & r0::Loads))
      continue;
    for (const Tree &Form : spell(*Op.Behaviour))
      Tiles.push_back(makeTile(Op, Index, Form, Storage));
  }
}
