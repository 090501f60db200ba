//===- DAGForest.cpp - A selection DAG, seen as trees ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DAGForest.h"
#include "llvm/CodeGen/SelectionDAGISel.h"

using namespace llvm;
using namespace llvm::R0;

static unsigned getLoadOp(const LoadSDNode &Load) {
  bool IsSigned = Load.getExtensionType() == ISD::SEXTLOAD;
  if (Load.getMemoryVT() == MVT::i8)
    return IsSigned ? Op_sextloadi8 : Op_zextloadi8;
  if (Load.getMemoryVT() == MVT::i16)
    return IsSigned ? Op_sextloadi16 : Op_zextloadi16;
  return Load.getMemoryVT() == MVT::i32 ? unsigned(Op_load) : ISD::LOAD;
}

static unsigned getStoreOp(const StoreSDNode &Store) {
  if (Store.getMemoryVT() == MVT::i8)
    return Op_truncstorei8;
  if (Store.getMemoryVT() == MVT::i16)
    return Op_truncstorei16;
  return Store.getMemoryVT() == MVT::i32 ? unsigned(Op_store) : ISD::STORE;
}

static unsigned getComparisonOp(ISD::CondCode Condition) {
  static constexpr std::pair<ISD::CondCode, TreeOp> Ops[] = {
      {ISD::SETEQ, Op_seteq},   {ISD::SETNE, Op_setne},
      {ISD::SETLT, Op_setlt},   {ISD::SETGE, Op_setge},
      {ISD::SETGT, Op_setgt},   {ISD::SETLE, Op_setle},
      {ISD::SETULT, Op_setult}, {ISD::SETUGE, Op_setuge},
      {ISD::SETUGT, Op_setugt}, {ISD::SETULE, Op_setule}};
  for (auto [Code, Op] : Ops)
    if (Code == Condition)
      return Op;
  return ISD::SETCC;
}

unsigned DAGForest::getOp(SDValue N) const {
  switch (N.getOpcode()) {
  case ISD::LOAD:
    return getLoadOp(*cast<LoadSDNode>(N));
  case ISD::STORE:
    return getStoreOp(*cast<StoreSDNode>(N));
  case ISD::SETCC:
    return getComparisonOp(cast<CondCodeSDNode>(N.getOperand(2))->get());
  case ISD::GlobalAddress:
  case ISD::ExternalSymbol:
  case ISD::BlockAddress:
  case ISD::JumpTable:
  case ISD::ConstantPool:
    return Op_symbol;
  case ISD::OR:
    // LLVM writes a small offset from an aligned address as an `or`.
    if (DAG.isBaseWithConstantOffset(N) &&
        isInt<16>(getConstant(N.getOperand(1))))
      return ISD::ADD;
    return ISD::OR;
  default:
    return N.getOpcode();
  }
}

SmallVector<SDValue, 3> DAGForest::getChildren(SDValue N) const {
  switch (N.getOpcode()) {
  case ISD::LOAD:
    return {N.getOperand(1)};
  case ISD::STORE:
  case ISD::BRCOND:
    return {N.getOperand(1), N.getOperand(2)};
  case ISD::SETCC:
    return {N.getOperand(0), N.getOperand(1)};
  default:
    return SmallVector<SDValue, 3>(N->op_values());
  }
}

/// Judges by the first few, since it runs once for each user. The answer only
/// ever affects costs.
static bool areAllUsers(SDValue N, function_ref<bool(SDNode *)> Fits) {
  unsigned Left = 16;
  for (SDNode *User : N->uses()) {
    if (!Fits(User))
      return false;
    if (--Left == 0)
      break;
  }
  return true;
}

/// Whether \p N is nothing but the address of loads and stores.
static bool isOnlyAnAddress(SDValue N) {
  return areAllUsers(N, [&](const SDNode *User) {
    if (const auto *Store = dyn_cast<StoreSDNode>(User))
      return Store->getValue() != N;
    return isa<LoadSDNode>(User);
  });
}

/// Whether \p N does nothing but decide branches and selects.
static bool isOnlyACondition(SDValue N) {
  return areAllUsers(N, [&](const SDNode *User) {
    return User->getOpcode() == ISD::BRCOND ||
           (User->getOpcode() == ISD::SELECT && User->getOperand(1) != N &&
            User->getOperand(2) != N);
  });
}

bool DAGForest::isPaidFor(SDValue N) const {
  if (N.hasOneUse())
    return false;
  switch (getOp(N)) {
  case ISD::ADD:
    return !isOnlyAnAddress(N);
  case ISD::FrameIndex:
  case Op_symbol:
    // Besides, a slot folds with an offset, and a symbol with an index.
    return !areAllUsers(N, [&](SDNode *User) {
      if (const auto *Store = dyn_cast<StoreSDNode>(User))
        return Store->getValue() != N;
      SDValue Sum(User, 0);
      return isa<LoadSDNode>(User) ||
             (getOp(Sum) == ISD::ADD && isOnlyAnAddress(Sum) &&
              isa<ConstantSDNode>(Sum.getOperand(1)) ==
                  isa<FrameIndexSDNode>(N));
    });
  default:
    return N.getOpcode() != ISD::SETCC || !isOnlyACondition(N);
  }
}

SmallVector<SDValue> DAGForest::getMergedChains(const LoadSDNode &Load,
                                                const StoreSDNode &Store) {
  // Past this many nodes, the two stay apart.
  constexpr unsigned SearchLimit = 512;

  SmallVector<SDValue> Chains{Load.getChain()};
  SmallVector<const SDNode *> Inputs{Store.getBasePtr().getNode()};
  SmallPtrSet<const SDNode *, 16> Seen{&Load, Load.getChain().getNode()};
  SmallVector<SDValue> Pending{Store.getChain()};
  while (!Pending.empty()) {
    SDValue Chain = Pending.pop_back_val();
    if (!Seen.insert(Chain.getNode()).second)
      continue;
    if (Seen.size() > SearchLimit)
      return {};
    if (Chain.getOpcode() == ISD::TokenFactor) {
      append_range(Pending, Chain->op_values());
    } else {
      Chains.push_back(Chain);
      Inputs.push_back(Chain.getNode());
    }
  }

  // A store that may overwrite the source, say, comes after the load. If our
  // store waits for it in turn, it lies between them.
  SmallPtrSet<const SDNode *, 16> Visited;
  if (SDNode::hasPredecessorHelper(&Load, Visited, Inputs, SearchLimit,
                                   /*TopologicalPrune=*/true))
    return {};
  return Chains;
}

static bool isPlainWord(const LSBaseSDNode &Access) {
  return Access.isSimple() && Access.getAlign() >= Align(4);
}

/// Whether the load's value reaches nothing but \p Root, so that it can be done
/// there instead.
static bool canLoadAt(const LoadSDNode &Load, SDValue N, SDValue Parent,
                      SDValue Root, CodeGenOptLevel Level) {
  if (!Load.isSimple() || !N.hasOneUse())
    return false;
  for (SDValue Step = Parent; Step != Root; Step = {*Step->use_begin(), 0})
    if (!Step->hasOneUse())
      return false;
  return SelectionDAGISel::IsLegalToFold(N, Parent.getNode(), Root.getNode(),
                                         Level);
}

bool DAGForest::canFold(SDValue N, SDValue Parent, SDValue Root) const {
  if (const auto *Load = dyn_cast<LoadSDNode>(N)) {
    if (!isa<MemSDNode>(Root))
      return canLoadAt(*Load, N, Parent, Root, DAG.getOptLevel());
    auto *Store = dyn_cast<StoreSDNode>(Parent);
    return Store && N.hasOneUse() && Store->getValue() == N &&
           isPlainWord(*Load) && isPlainWord(*Store) &&
           SelectionDAGISel::IsLegalToFold(N, Store, Store, DAG.getOptLevel(),
                                           /*IgnoreChains=*/true) &&
           !getMergedChains(*Load, *Store).empty();
  }
  if (N->getNumValues() != 1)
    return false;
  if (N.hasOneUse() || N.getNumOperands() == 0)
    return true;
  if (N.getOpcode() == ISD::SETCC)
    return !isPaidFor(N);
  // A sum under an access is an address. A mask under a shift costs nothing.
  return isa<LSBaseSDNode>(Parent) ||
         (N.getOpcode() == ISD::AND && isa<ConstantSDNode>(N.getOperand(1)));
}
