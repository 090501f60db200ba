//===- Fallback.cpp - What no tile covers ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM would expand a node such as ctpop before the tiler saw it. So it is
// legal if any operation has it, even inside a larger pattern or with a
// constant. Where that pattern then fails to match, it is too late for LLVM's
// own expansion.
//
//===----------------------------------------------------------------------===//

#include "Fallback.h"
#include "llvm/CodeGen/SelectionDAGISel.h"

using namespace llvm;

namespace {

class Expander {
public:
  Expander(SDNode *N, SelectionDAG &DAG) : DAG(DAG), DL(N) {}
  SDValue expand(SDNode *N);

private:
  SDValue constant(uint32_t Value) {
    return DAG.getConstant(Value, DL, MVT::i32);
  }
  SDValue apply(unsigned Opcode, SDValue X, SDValue Y) {
    return DAG.getNode(Opcode, DL, MVT::i32, X, Y);
  }
  SDValue apply(unsigned Opcode, SDValue X, uint32_t Y) {
    return apply(Opcode, X, constant(Y));
  }
  SDValue invert(SDValue X) { return apply(ISD::XOR, X, ~0u); }
  SDValue choose(ISD::CondCode Test, SDValue X, SDValue Y, SDValue Then,
                 SDValue Else) {
    return DAG.getSelect(DL, MVT::i32, DAG.getSetCC(DL, MVT::i32, X, Y, Test),
                         Then, Else);
  }
  SDValue funnel(bool IsLeft, SDValue High, SDValue Low, SDValue Count);
  SDValue countOnes(SDValue X);
  SDValue reverse(SDValue X, unsigned Narrowest);
  SDValue saturate(SDValue Result, SDValue Overflow);

  SelectionDAG &DAG;
  SDLoc DL;
};

} // namespace

/// The other half shifts in two steps, since 32 is too far for one.
SDValue Expander::funnel(bool IsLeft, SDValue High, SDValue Low,
                         SDValue Count) {
  unsigned With = IsLeft ? ISD::SHL : ISD::SRL,
           Against = IsLeft ? ISD::SRL : ISD::SHL;
  SDValue Near = IsLeft ? High : Low, Far = IsLeft ? Low : High;
  SDValue Rest = apply(ISD::AND, invert(Count), 31);
  if (const auto *Known = dyn_cast<ConstantSDNode>(Rest))
    Far = Known->getZExtValue() == 31
              ? constant(0)
              : apply(Against, Far, Known->getZExtValue() + 1);
  else
    Far = apply(Against, apply(Against, Far, 1), Rest);
  return apply(ISD::OR, apply(With, Near, apply(ISD::AND, Count, 31)), Far);
}

/// The low half of each group of twice \p Width bits.
static uint32_t getLowHalves(unsigned Width) {
  return ~0u / ((1u << Width) + 1);
}

SDValue Expander::countOnes(SDValue X) {
  for (unsigned Width = 1; Width != 32; Width *= 2)
    X = apply(ISD::ADD, apply(ISD::AND, X, getLowHalves(Width)),
              apply(ISD::AND, apply(ISD::SRL, X, Width), getLowHalves(Width)));
  return X;
}

SDValue Expander::reverse(SDValue X, unsigned Narrowest) {
  for (unsigned Width = Narrowest; Width != 32; Width *= 2)
    X = apply(ISD::OR,
              apply(ISD::SHL, apply(ISD::AND, X, getLowHalves(Width)), Width),
              apply(ISD::AND, apply(ISD::SRL, X, Width), getLowHalves(Width)));
  return X;
}

/// \p Overflow is negative if the signed \p Result has wrapped.
SDValue Expander::saturate(SDValue Result, SDValue Overflow) {
  return choose(ISD::SETLT, Overflow, constant(0),
                apply(ISD::XOR, apply(ISD::SRA, Result, 31), 1u << 31), Result);
}

SDValue Expander::expand(SDNode *N) {
  SDValue X = N->getOperand(0), Y = N->getOperand(N->getNumOperands() > 1);
  auto Differ = [&](SDValue One, SDValue Other) {
    return apply(ISD::XOR, One, Other);
  };
  switch (N->getOpcode()) {
  case ISD::ROTL:
  case ISD::ROTR:
    return funnel(N->getOpcode() == ISD::ROTL, X, X, Y);
  case ISD::FSHL:
  case ISD::FSHR:
    return funnel(N->getOpcode() == ISD::FSHL, X, Y, N->getOperand(2));
  case ISD::SMIN:
    return choose(ISD::SETLT, X, Y, X, Y);
  case ISD::SMAX:
    return choose(ISD::SETLT, X, Y, Y, X);
  case ISD::UMIN:
    return choose(ISD::SETULT, X, Y, X, Y);
  case ISD::UMAX:
    return choose(ISD::SETULT, X, Y, Y, X);
  case ISD::ABS:
    return apply(ISD::SUB, Differ(X, apply(ISD::SRA, X, 31)),
                 apply(ISD::SRA, X, 31));
  case ISD::ABDS:
  case ISD::ABDU:
    return choose(N->getOpcode() == ISD::ABDS ? ISD::SETLT : ISD::SETULT, X, Y,
                  apply(ISD::SUB, Y, X), apply(ISD::SUB, X, Y));
  case ISD::SADDSAT: {
    SDValue Sum = apply(ISD::ADD, X, Y);
    return saturate(Sum, apply(ISD::AND, Differ(Sum, X), Differ(Sum, Y)));
  }
  case ISD::SSUBSAT: {
    SDValue Rest = apply(ISD::SUB, X, Y);
    return saturate(Rest, apply(ISD::AND, Differ(Rest, X), Differ(X, Y)));
  }
  case ISD::UADDSAT: {
    SDValue Sum = apply(ISD::ADD, X, Y);
    return choose(ISD::SETULT, Sum, X, constant(~0u), Sum);
  }
  case ISD::USUBSAT:
    return choose(ISD::SETULT, X, Y, constant(0), apply(ISD::SUB, X, Y));
  case ISD::CTPOP:
    return countOnes(X);
  case ISD::CTLZ:
    for (unsigned Width = 1; Width != 32; Width *= 2)
      X = apply(ISD::OR, X, apply(ISD::SRL, X, Width));
    return countOnes(invert(X));
  case ISD::CTTZ:
    return countOnes(apply(ISD::AND, invert(X), apply(ISD::ADD, X, ~0u)));
  case ISD::BSWAP:
    return reverse(X, 8);
  case ISD::BITREVERSE:
    return reverse(X, 1);
  default:
    llvm_unreachable("it has no fallback");
  }
}

bool R0::hasFallback(unsigned Opcode) {
  static constexpr unsigned Opcodes[] = {
      ISD::ROTL,  ISD::ROTR,    ISD::FSHL,    ISD::FSHR,    ISD::SMIN,
      ISD::SMAX,  ISD::UMIN,    ISD::UMAX,    ISD::ABS,     ISD::ABDS,
      ISD::ABDU,  ISD::SADDSAT, ISD::SSUBSAT, ISD::UADDSAT, ISD::USUBSAT,
      ISD::CTPOP, ISD::CTLZ,    ISD::CTTZ,    ISD::BSWAP,   ISD::BITREVERSE};
  return is_contained(Opcodes, Opcode);
}

/// Moves what is new under \p Part, or is not yet due, to just before \p Old.
/// Selection goes backwards, and an unselected node's number is not -1.
static void putBefore(SDNode *Part, SDNode *Old, SelectionDAG &DAG) {
  if (Part->getNodeId() != -1 &&
      SelectionDAGISel::getUninvalidatedNodeId(Part) <=
          SelectionDAGISel::getUninvalidatedNodeId(Old))
    return;
  for (SDValue Operand : Part->op_values())
    putBefore(Operand.getNode(), Old, DAG);
  DAG.RepositionNode(Old->getIterator(), Part);
  Part->setNodeId(SelectionDAGISel::getUninvalidatedNodeId(Old));
  SelectionDAGISel::InvalidateNodeId(Part);
}

SDValue R0::expandUncovered(SDNode *N, SelectionDAG &DAG) {
  SDValue New = Expander(N, DAG).expand(N);
  putBefore(New.getNode(), N, DAG);
  return New;
}
