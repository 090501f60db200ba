//===- R0ISelCombine.cpp - What is cheap on R0 ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Answers LLVM's questions about costs, and rewrites the DAG where R0 has a
// shorter way.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0Machine.h"
#include "R0ISelLowering.h"
#include "llvm/IR/GlobalValue.h"

using namespace llvm;

bool R0TargetLowering::isLegalAddressingMode(const DataLayout &,
                                             const AddrMode &Mode, Type *,
                                             unsigned, Instruction *) const {
  bool HasOneRegister =
      Mode.Scale == 0 || (Mode.Scale == 1 && !Mode.HasBaseReg);
  return HasOneRegister && !Mode.BaseGV && !Mode.ScalableOffset &&
         isInt<16>(Mode.BaseOffs);
}

bool R0TargetLowering::isLegalAddImmediate(int64_t Imm) const {
  return Imm >= -32768 && Imm <= 32768;
}

bool R0TargetLowering::isLegalICmpImmediate(int64_t Imm) const {
  return isInt<16>(Imm);
}

bool R0TargetLowering::isIntDivCheap(EVT VT, AttributeList) const {
  // Multiplying by a reciprocal takes a few instructions more.
  const r0::Description &Machine = R0::getMachine();
  return VT.isScalarInteger() && VT.bitsLE(MVT::i32) && Machine.HasDivide &&
         Machine.DivideLatency < Machine.MultiplyLatency + 2;
}

bool R0TargetLowering::decomposeMulByConstant(LLVMContext &, EVT VT,
                                              SDValue) const {
  const r0::Description &Machine = R0::getMachine();
  return VT.isScalarInteger() &&
         (!Machine.HasMultiply ||
          (Machine.MultiplyLatency > 1 && VT.bitsLE(MVT::i32)));
}

bool R0TargetLowering::isTruncateFree(Type *From, Type *To) const {
  return From->isIntegerTy(64) && To->isIntegerTy(32);
}

bool R0TargetLowering::isTruncateFree(EVT From, EVT To) const {
  return From == MVT::i64 && To == MVT::i32;
}

bool R0TargetLowering::isZExtFree(SDValue Value, EVT To) const {
  const auto *Load = dyn_cast<LoadSDNode>(Value);
  return Load && Load->getExtensionType() != ISD::SEXTLOAD &&
         (Load->getMemoryVT() == MVT::i8 || Load->getMemoryVT() == MVT::i16);
}

int64_t R0::getHighHalfBlock(const GlobalValue &Global) {
  return std::min<int64_t>(
      Global.getPointerAlignment(Global.getDataLayout()).value(), 0x8000);
}

/// Moves a constant into the relocation, unless several offsets would do better
/// to share one base:
///
///   (add @g, 8)            =>  @g+8
///   (add (add x, @g), 8)   =>  (add x, @g+8)
static SDValue foldOffsetIntoGlobal(SDValue Sum, SelectionDAG &DAG) {
  if (!DAG.isBaseWithConstantOffset(Sum))
    return SDValue();
  SDValue Base = Sum.getOperand(0), Index;
  if (Base.getOpcode() == ISD::ADD && Base.hasOneUse()) {
    Index = Base.getOperand(0);
    Base = Base.getOperand(1);
    if (Index.getOpcode() == ISD::GlobalAddress)
      std::swap(Base, Index);
  }
  if (Base.getOpcode() != ISD::GlobalAddress)
    return SDValue();

  const auto *Global = cast<GlobalAddressSDNode>(Base);
  int64_t Offset = Global->getOffset() +
                   cast<ConstantSDNode>(Sum.getOperand(1))->getSExtValue();
  bool SharesHighHalf = !Index && Offset >= 0 &&
                        Offset < R0::getHighHalfBlock(*Global->getGlobal());
  if (!Base.hasOneUse() && !SharesHighHalf)
    return SDValue();

  SDLoc DL(Sum);
  SDValue Folded =
      DAG.getGlobalAddress(Global->getGlobal(), DL, MVT::i32, Offset);
  return Index ? DAG.getNode(ISD::ADD, DL, MVT::i32, Index, Folded) : Folded;
}

/// (select c, x, 0) => (mul c, x), which needs no branch. With a slow
/// multiplier, it is (and (sub 0, c), x).
static SDValue multiplyByCondition(SDValue Select, SelectionDAG &DAG) {
  SDValue Condition = Select.getOperand(0), Value = Select.getOperand(1);
  // Another select on the condition would need the branch anyway.
  if (Condition.getOpcode() != ISD::SETCC ||
      any_of(Condition->uses(), [&](const SDNode *User) {
        return User != Select.getNode() && User->getOpcode() == ISD::SELECT;
      }))
    return SDValue();
  SDLoc DL(Select);
  if (isNullConstant(Value)) {
    Value = Select.getOperand(2);
    Condition = DAG.getSetCC(
        DL, MVT::i32, Condition.getOperand(0), Condition.getOperand(1),
        ISD::getSetCCInverse(
            cast<CondCodeSDNode>(Condition.getOperand(2))->get(), MVT::i32));
  } else if (!isNullConstant(Select.getOperand(2))) {
    return SDValue();
  }
  const r0::Description &Machine = R0::getMachine();
  if (Machine.HasMultiply && Machine.MultiplyLatency == 1)
    return DAG.getNode(ISD::MUL, DL, MVT::i32, Condition, DAG.getFreeze(Value));
  return DAG.getNode(ISD::AND, DL, MVT::i32,
                     DAG.getNegative(Condition, DL, MVT::i32),
                     DAG.getFreeze(Value));
}

SDValue R0TargetLowering::PerformDAGCombine(SDNode *N,
                                            DAGCombinerInfo &DCI) const {
  // Earlier, these would hide patterns that LLVM's own combines look for.
  if (!DCI.isAfterLegalizeDAG())
    return SDValue();
  switch (N->getOpcode()) {
  case ISD::ADD:
  case ISD::OR:
    return foldOffsetIntoGlobal(SDValue(N, 0), DCI.DAG);
  case ISD::SELECT:
    if (any_of(R0::getMachine().Operations, [](const r0::Operation &Op) {
          return Op.Behaviour && Op.Behaviour->Kind == r0::Node::select;
        }))
      return SDValue();
    return multiplyByCondition(SDValue(N, 0), DCI.DAG);
  default:
    return SDValue();
  }
}
