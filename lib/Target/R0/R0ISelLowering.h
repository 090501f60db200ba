//===- R0ISelLowering.h - Lowers IR to what R0 can do -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0ISELLOWERING_H
#define R0_LIB_TARGET_R0_R0ISELLOWERING_H

#include "r0/Hardware.h"
#include "llvm/CodeGen/TargetLowering.h"

namespace llvm {

namespace R0ISD {
enum NodeType : unsigned {
  FIRST_NUMBER = ISD::BUILTIN_OP_END,
  CALL,
  TAIL_CALL,
  RETURN,
  LEAVE_HANDLER,
  /// The low and the high word of the cycle counter.
  READ_CYCLES,
};
} // namespace R0ISD

namespace R0 {
/// The size of the aligned blocks of \p Global within which %hi cannot change.
int64_t getHighHalfBlock(const GlobalValue &Global);

SDValue readThreadControl(R0Control Number, const SDLoc &DL, SelectionDAG &DAG);
} // namespace R0

class R0TargetLowering final : public TargetLowering {
public:
  R0TargetLowering(const TargetMachine &TM, const TargetRegisterInfo &TRI);

  // Operations, in R0ISelLowering.cpp.
  const char *getTargetNodeName(unsigned Opcode) const override;
  SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override;
  void ReplaceNodeResults(SDNode *N, SmallVectorImpl<SDValue> &Results,
                          SelectionDAG &DAG) const override;
  void finalizeLowering(MachineFunction &MF) const override;
  EVT getSetCCResultType(const DataLayout &, LLVMContext &,
                         EVT VT) const override {
    return VT.isVector() ? VT.changeVectorElementTypeToInteger() : MVT::i32;
  }
  bool useSoftFloat() const override { return true; }
  bool softPromoteHalfType() const override { return true; }
  Register getExceptionPointerRegister(const Constant *) const override;
  Register getExceptionSelectorRegister(const Constant *) const override;

  // What is cheap, in R0ISelCombine.cpp.
  SDValue PerformDAGCombine(SDNode *N, DAGCombinerInfo &DCI) const override;
  bool isLegalAddressingMode(const DataLayout &, const AddrMode &Mode, Type *,
                             unsigned, Instruction *) const override;
  bool isLegalAddImmediate(int64_t Imm) const override;
  bool isLegalICmpImmediate(int64_t Imm) const override;
  bool isIntDivCheap(EVT VT, AttributeList) const override;
  bool isTruncateFree(Type *From, Type *To) const override;
  bool isTruncateFree(EVT From, EVT To) const override;
  bool isZExtFree(SDValue Value, EVT To) const override;
  /// PerformDAGCombine folds an offset only where that pays.
  bool isOffsetFoldingLegal(const GlobalAddressSDNode *) const override {
    return false;
  }
  /// Fields far into a struct then share one base.
  bool shouldConsiderGEPOffsetSplit() const override { return true; }
  /// andi and andni test the low half as cheaply, and branch better.
  bool shouldAvoidTransformToShift(EVT, unsigned Amount) const override {
    return Amount < 16;
  }
  bool decomposeMulByConstant(LLVMContext &, EVT VT,
                              SDValue Factor) const override;
  bool isCheapToSpeculateCttz(Type *) const override {
    return isOperationLegal(ISD::CTTZ, MVT::i32);
  }
  bool isCheapToSpeculateCtlz(Type *) const override { return true; }
  bool convertSelectOfConstantsToMath(EVT) const override { return true; }
  bool convertSetCCLogicToBitwiseLogic(EVT VT) const override {
    return VT.isScalarInteger();
  }
  bool shouldConvertConstantLoadToIntImm(const APInt &, Type *) const override {
    return true;
  }

  // Selects, in R0SelectExpansion.cpp.
  MachineBasicBlock *
  EmitInstrWithCustomInserter(MachineInstr &MI,
                              MachineBasicBlock *MBB) const override;

  // Calls, in R0CallLowering.cpp.
  SDValue LowerFormalArguments(SDValue Chain, CallingConv::ID CC, bool IsVarArg,
                               const SmallVectorImpl<ISD::InputArg> &Ins,
                               const SDLoc &DL, SelectionDAG &DAG,
                               SmallVectorImpl<SDValue> &Values) const override;
  SDValue LowerCall(CallLoweringInfo &CLI,
                    SmallVectorImpl<SDValue> &Results) const override;
  bool CanLowerReturn(CallingConv::ID CC, MachineFunction &MF, bool IsVarArg,
                      const SmallVectorImpl<ISD::OutputArg> &Outs,
                      LLVMContext &Ctx) const override;
  SDValue LowerReturn(SDValue Chain, CallingConv::ID CC, bool IsVarArg,
                      const SmallVectorImpl<ISD::OutputArg> &Outs,
                      const SmallVectorImpl<SDValue> &Values, const SDLoc &DL,
                      SelectionDAG &DAG) const override;
  bool mayBeEmittedAsTailCall(const CallInst *Call) const override {
    return Call->isTailCall();
  }

  // Inline assembly, in R0InlineAsmLowering.cpp.
  std::pair<unsigned, const TargetRegisterClass *>
  getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI,
                               StringRef Constraint, MVT VT) const override;
  void LowerAsmOperandForConstraint(SDValue Op, StringRef Constraint,
                                    std::vector<SDValue> &Operands,
                                    SelectionDAG &DAG) const override;
  Register getRegisterByName(const char *Name, LLT,
                             const MachineFunction &MF) const override;

private:
  void followMachine();
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0ISELLOWERING_H
