//===- R0SRegLowering.cpp - Select SReg operations ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A plugin cannot add intrinsics, so the operations are calls up to this point.
// Each one becomes an instruction, and none makes its function a caller.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0MCTargetDesc.h"
#include "R0ISelLowering.h"
#include "R0SReg.h"
#include "R0SRegIR.h"
#include "r0/ABI.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

namespace {

class OperationLowering {
public:
  explicit OperationLowering(TargetLowering::CallLoweringInfo &Call)
      : Chain(Call.Chain), Call(*Call.CB), Args(Call.OutVals), DAG(Call.DAG),
        Loc(Call.DL) {}

  /// Returns the operation's result, if it has one.
  SDValue lower(Operation Op);

  SDValue Chain;

private:
  SDValue immediate(int32_t Value) {
    return DAG.getTargetConstant(Value, Loc, MVT::i32);
  }
  SDValue immediateArg(unsigned Index) {
    return immediate(cast<ConstantSDNode>(Args[Index])->getSExtValue());
  }
  SDValue getKind();
  SDValue getSourceName();
  SDValue countSlots(SDValue From, SDValue To);
  SDValue emitEffect(unsigned Opcode, SmallVector<SDValue> Operands);
  SDValue emitRead(unsigned Opcode, SDValue Base);

  const CallBase &Call;
  ArrayRef<SDValue> Args;
  SelectionDAG &DAG;
  SDLoc Loc;
};

} // namespace

SDValue OperationLowering::getKind() {
  auto *Kind = dyn_cast<ConstantInt>(Call.getArgOperand(1));
  if (Kind && Kind->getZExtValue() <= MaxDeviceKind)
    return immediate(Kind->getZExtValue());
  reportError(Call, "the kind of an SReg request must be a constant from 0 "
                    "to " +
                        Twine(MaxDeviceKind));
  return immediate(0);
}

SDValue OperationLowering::getSourceName() {
  StringRef Name = "unnamed";
  if (MDNode *Node = Call.getMetadata(NameMetadata);
      Node && Node->getNumOperands())
    if (auto *Text = dyn_cast_or_null<MDString>(Node->getOperand(0)))
      Name = Text->getString();
  return DAG.getTargetExternalSymbol(
      DAG.getMachineFunction().createExternalSymbolName(Name), MVT::i32);
}

SDValue OperationLowering::countSlots(SDValue From, SDValue To) {
  SDValue Bytes = DAG.getNode(ISD::SUB, Loc, MVT::i32, To, From);
  return DAG.getNode(ISD::SRL, Loc, MVT::i32, Bytes,
                     DAG.getConstant(Log2_32(SRegSlotSize), Loc, MVT::i32));
}

SDValue OperationLowering::emitEffect(unsigned Opcode,
                                      SmallVector<SDValue> Operands) {
  Operands.push_back(Chain);
  Chain = {DAG.getMachineNode(Opcode, Loc, MVT::Other, Operands), 0};
  return {};
}

SDValue OperationLowering::emitRead(unsigned Opcode, SDValue Base) {
  SDNode *Node = DAG.getMachineNode(Opcode, Loc, MVT::i32, MVT::Other,
                                    {Base, immediate(0), Chain});
  Chain = {Node, 1};
  return {Node, 0};
}

SDValue OperationLowering::lower(Operation Op) {
  auto Bottom = [&] { return DAG.getConstant(SRegStackBase, Loc, MVT::i32); };
  switch (Op) {
  case Operation::Request:
    return emitEffect(R0::SREQ,
                      {Args[0], Args[1], Args[2], Args[3], immediate(0)});
  case Operation::Issue:
    return emitEffect(R0::SREQ,
                      {Args[0], Args[2], Args[3], Args[4], getKind()});
  case Operation::Wait:
    return emitRead(R0::SWAIT, Args[0]);
  case Operation::Poll:
    return emitRead(R0::SPOLL, Args[0]);
  case Operation::Index:
    return countSlots(Bottom(), Args[0]);
  case Operation::Depth:
    return countSlots(
        Call.getModule()->getModuleFlag(ThreadsFlag)
            ? R0::readThreadControl(R0ControlSRegBase, Loc, DAG)
            : Bottom(),
        emitRead(R0::SSP_READ, DAG.getRegister(R0::SSP, MVT::i32)));
  case Operation::Declare:
    return emitEffect(R0::SREG_DECLARE, {immediateArg(0), getSourceName()});
  case Operation::Mark:
    return emitEffect(R0::SREG_MARK,
                      {immediateArg(0), immediateArg(1), immediateArg(2)});
  case Operation::Address:
    return {DAG.getMachineNode(R0::SREG_ADDRESS, Loc, MVT::i32, immediateArg(0),
                               immediateArg(1)),
            0};
  case Operation::Init:
  case Operation::Begin:
  case Operation::End:
    reportError(Call, getName(Op) + " has not been through the SReg passes");
    return {};
  }
  llvm_unreachable("unknown operation");
}

SDValue llvm::lowerR0SRegCall(TargetLowering::CallLoweringInfo &Call,
                              SmallVectorImpl<SDValue> &Results) {
  std::optional<Operation> Op = Call.CB ? getOperation(*Call.CB) : std::nullopt;
  if (!Op)
    return {};
  Call.IsTailCall = false;
  OperationLowering Lowering(Call);
  if (SDValue Result = Lowering.lower(*Op))
    Results.push_back(Result);
  return Lowering.Chain;
}
