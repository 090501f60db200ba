//===- R0ISelLowering.cpp - Lowers operations -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Says which operations the machine has, and rewrites those that LLVM cannot
// expand well by itself.
//
//===----------------------------------------------------------------------===//

#include "R0ISelLowering.h"
#include "MCTargetDesc/R0Machine.h"
#include "R0MachineFunctionInfo.h"
#include "R0RegisterInfo.h"
#include "Tiling/Fallback.h"
#include "Tiling/Tile.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace llvm;

R0TargetLowering::R0TargetLowering(const TargetMachine &TM,
                                   const TargetRegisterInfo &TRI)
    : TargetLowering(TM) {
  addRegisterClass(MVT::i32, &R0::GPRRegClass);
  computeRegisterProperties(&TRI);
  setStackPointerRegisterToSaveRestore(R0::SP);
  setBooleanContents(ZeroOrOneBooleanContent);
  setMinFunctionAlignment(Align(R0::InstructionSize));
  setMinStackArgumentAlignment(Align(4));
  // Going through a table takes about as long as three comparisons.
  setMinimumJumpTableEntries(5);
  // Up to here, the library spends more on getting started than on the bytes.
  MaxStoresPerMemcpy = MaxStoresPerMemset = 16;

  setOperationAction({ISD::BR_CC, ISD::SELECT_CC, ISD::SDIVREM, ISD::UDIVREM,
                      ISD::SMUL_LOHI, ISD::UMUL_LOHI, ISD::ROTL, ISD::ROTR,
                      ISD::BSWAP, ISD::CTPOP, ISD::CTTZ,
                      ISD::DYNAMIC_STACKALLOC},
                     MVT::i32, Expand);
  setOperationAction(ISD::SIGN_EXTEND_INREG, {MVT::i1, MVT::i8, MVT::i16},
                     Expand);
  setOperationAction(
      {ISD::BR_JT, ISD::VACOPY, ISD::VAEND, ISD::STACKSAVE, ISD::STACKRESTORE},
      MVT::Other, Expand);
  setLoadExtAction({ISD::EXTLOAD, ISD::SEXTLOAD, ISD::ZEXTLOAD}, MVT::i32,
                   MVT::i1, Promote);
  setOperationAction({ISD::TRAP, ISD::DEBUGTRAP}, MVT::Other, Legal);
  followMachine();

  setOperationAction({ISD::SHL_PARTS, ISD::SRL_PARTS, ISD::SRA_PARTS,
                      ISD::FRAMEADDR, ISD::RETURNADDR, ISD::EH_DWARF_CFA,
                      ISD::GlobalTLSAddress},
                     MVT::i32, Custom);
  setOperationAction({ISD::VASTART, ISD::VAARG, ISD::ATOMIC_FENCE}, MVT::Other,
                     Custom);
  setOperationAction(ISD::READCYCLECOUNTER, MVT::i64, Custom);
  setTargetDAGCombine({ISD::ADD, ISD::OR, ISD::SELECT});

  // A 32-bit runtime has no 128-bit routines, so these are expanded in line.
  for (RTLIB::Libcall Call : {RTLIB::SHL_I128, RTLIB::SRL_I128, RTLIB::SRA_I128,
                              RTLIB::MUL_I128, RTLIB::MULO_I64})
    setLibcallName(Call, nullptr);
  setMaxDivRemBitWidthSupported(64);
  setMaxLargeFPConvertBitWidthSupported(64);
}

void R0TargetLowering::followMachine() {
  const r0::Description &Machine = R0::getMachine();
  setOperationAction(ISD::CTLZ, MVT::i32,
                     Machine.HasMultiply ? Custom : Expand);
  if (!Machine.HasMultiply)
    setOperationAction({ISD::MUL, ISD::MULHS, ISD::MULHU}, MVT::i32, Expand);
  if (!Machine.HasDivide)
    setOperationAction({ISD::SDIV, ISD::UDIV, ISD::SREM, ISD::UREM}, MVT::i32,
                       Expand);

  // A tile is all that it takes to use a new instruction.
  for (const R0::Tile &Tile : R0::getTiles()) {
    bool IsGeneral =
        all_of(Tile.Pattern.drop_front(), [](const R0::PatternNode &Part) {
          return Part.Kind == R0::PatternNode::Subtree;
        });
    for (const R0::PatternNode &Part : Tile.Pattern)
      if (Part.Kind == R0::PatternNode::Operator &&
          Part.Op < ISD::BUILTIN_OP_END &&
          (R0::hasFallback(Part.Op) || IsGeneral))
        setOperationAction(Part.Op, MVT::i32, Legal);
  }
}

const char *R0TargetLowering::getTargetNodeName(unsigned Opcode) const {
  switch (Opcode) {
  case R0ISD::CALL:
    return "R0ISD::CALL";
  case R0ISD::TAIL_CALL:
    return "R0ISD::TAIL_CALL";
  case R0ISD::RETURN:
    return "R0ISD::RETURN";
  case R0ISD::LEAVE_HANDLER:
    return "R0ISD::LEAVE_HANDLER";
  case R0ISD::READ_CYCLES:
    return "R0ISD::READ_CYCLES";
  default:
    return nullptr;
  }
}

Register R0TargetLowering::getExceptionPointerRegister(const Constant *) const {
  return R0::R1;
}

Register
R0TargetLowering::getExceptionSelectorRegister(const Constant *) const {
  return R0::R2;
}

void R0TargetLowering::finalizeLowering(MachineFunction &MF) const {
  // Which registers are reserved depends on this, and is settled next.
  MF.getFrameInfo().computeMaxCallFrameSize(MF);
  TargetLowering::finalizeLowering(MF);
}

SDValue R0::readThreadControl(R0Control Number, const SDLoc &DL,
                              SelectionDAG &DAG) {
  return {DAG.getMachineNode(R0::READ_THREAD_CONTROL, DL, MVT::i32,
                             DAG.getTargetConstant(Number, DL, MVT::i32)),
          0};
}

static SDValue lowerThreadLocal(SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  const auto &Node = *cast<GlobalAddressSDNode>(Op);
  SDValue Symbol = DAG.getTargetGlobalAddress(Node.getGlobal(), DL, MVT::i32,
                                              Node.getOffset());
  SDValue High(DAG.getMachineNode(R0::LUI, DL, MVT::i32, Symbol), 0);
  SDValue Near(
      DAG.getMachineNode(R0::ADD, DL, MVT::i32, High,
                         R0::readThreadControl(R0ControlThread, DL, DAG)),
      0);
  return {DAG.getMachineNode(R0::ADDI, DL, MVT::i32, Near, Symbol), 0};
}

// Where the frame record is, from fp.
static constexpr int ReturnAddressOffset = -4, CallerFrameOffset = -8;

static SDValue loadFromFrameRecord(SDValue Frame, int Offset,
                                   SelectionDAG &DAG) {
  SDLoc DL(Frame);
  SDValue Address = DAG.getNode(ISD::ADD, DL, MVT::i32, Frame,
                                DAG.getConstant(Offset, DL, MVT::i32));
  return DAG.getLoad(MVT::i32, DL, DAG.getEntryNode(), Address,
                     MachinePointerInfo());
}

static SDValue lowerFrameAddress(SDValue Op, SelectionDAG &DAG) {
  MachineFrameInfo &MFI = DAG.getMachineFunction().getFrameInfo();
  MFI.setFrameAddressIsTaken(true);
  SDValue Frame = DAG.getCopyFromReg(
      DAG.getEntryNode(), SDLoc(Op),
      R0::getFramePointer(DAG.getMachineFunction()), MVT::i32);
  for (uint64_t Depth = Op.getConstantOperandVal(0); Depth; --Depth)
    Frame = loadFromFrameRecord(Frame, CallerFrameOffset, DAG);
  return Frame;
}

static SDValue lowerVAStart(SDValue Op, SelectionDAG &DAG) {
  int Slot =
      DAG.getMachineFunction().getInfo<R0MachineFunctionInfo>()->VarArgsSlot;
  return DAG.getStore(
      Op.getOperand(0), SDLoc(Op), DAG.getFrameIndex(Slot, MVT::i32),
      Op.getOperand(1),
      MachinePointerInfo(cast<SrcValueSDNode>(Op.getOperand(2))->getValue()));
}

/// Arguments have no padding, whatever their type's alignment.
static SDValue lowerVAArg(SDValue Op, SelectionDAG &DAG) {
  SDValue Word = DAG.getVAArg(Op.getValueType(), SDLoc(Op), Op.getOperand(0),
                              Op.getOperand(1), Op.getOperand(2), /*Align=*/4);
  return DAG.expandVAArg(Word.getNode());
}

/// Copies the top bit rightwards, which leaves one of 33 values, and looks that
/// up by a perfect hash. It takes half the instructions of LLVM's expansion.
static SDValue lowerCountLeadingZeros(SDValue Op, SelectionDAG &DAG) {
  // Harley's multiplier: each of the 33 products has different top bits.
  constexpr uint32_t Multiplier = 0x06EB14F9, HashBits = 6;
  uint8_t Counts[1 << HashBits] = {};
  for (unsigned Ones = 0; Ones <= 32; ++Ones)
    Counts[maskTrailingOnes<uint32_t>(Ones) * Multiplier >> (32 - HashBits)] =
        32 - Ones;

  SDLoc DL(Op);
  auto Apply = [&](unsigned Opcode, SDValue Left, uint32_t Right) {
    return DAG.getNode(Opcode, DL, MVT::i32, Left,
                       DAG.getConstant(Right, DL, MVT::i32));
  };
  // Frozen, so that the load stays inside the table.
  SDValue Bits = DAG.getFreeze(Op.getOperand(0));
  for (unsigned Shift = 1; Shift != 32; Shift *= 2)
    Bits =
        DAG.getNode(ISD::OR, DL, MVT::i32, Bits, Apply(ISD::SRL, Bits, Shift));
  SDValue Hash =
      Apply(ISD::SRL, Apply(ISD::MUL, Bits, Multiplier), 32 - HashBits);
  SDValue Table = DAG.getConstantPool(
      ConstantDataArray::get(*DAG.getContext(), Counts), MVT::i32);
  return DAG.getExtLoad(
      ISD::ZEXTLOAD, DL, MVT::i32, DAG.getEntryNode(),
      DAG.getMemBasePlusOffset(Table, Hash, DL),
      MachinePointerInfo::getConstantPool(DAG.getMachineFunction()), MVT::i8);
}

SDValue R0TargetLowering::LowerOperation(SDValue Op, SelectionDAG &DAG) const {
  SDLoc DL(Op);
  switch (Op.getOpcode()) {
  case ISD::SHL_PARTS:
  case ISD::SRL_PARTS:
  case ISD::SRA_PARTS: {
    SDValue Low, High;
    expandShiftParts(Op.getNode(), Low, High, DAG);
    return DAG.getMergeValues({Low, High}, DL);
  }
  case ISD::CTLZ:
    return lowerCountLeadingZeros(Op, DAG);
  case ISD::GlobalTLSAddress:
    return lowerThreadLocal(Op, DAG);
  case ISD::FRAMEADDR:
    return lowerFrameAddress(Op, DAG);
  case ISD::RETURNADDR:
    if (verifyReturnAddressArgumentIsConstant(Op, DAG))
      return SDValue();
    return loadFromFrameRecord(lowerFrameAddress(Op, DAG), ReturnAddressOffset,
                               DAG);
  case ISD::EH_DWARF_CFA:
    return DAG.getFrameIndex(
        DAG.getMachineFunction().getFrameInfo().CreateFixedObject(
            4, 0, /*IsImmutable=*/false),
        MVT::i32);
  case ISD::VASTART:
    return lowerVAStart(Op, DAG);
  case ISD::VAARG:
    return lowerVAArg(Op, DAG);
  case ISD::ATOMIC_FENCE:
    return DAG.getNode(ISD::MEMBARRIER, DL, MVT::Other, Op.getOperand(0));
  default:
    llvm_unreachable("not marked Custom");
  }
}

void R0TargetLowering::ReplaceNodeResults(SDNode *N,
                                          SmallVectorImpl<SDValue> &Results,
                                          SelectionDAG &DAG) const {
  if (N->getOpcode() != ISD::READCYCLECOUNTER)
    return;
  SDLoc DL(N);
  SDValue Read =
      DAG.getNode(R0ISD::READ_CYCLES, DL, {MVT::i32, MVT::i32, MVT::Other},
                  N->getOperand(0));
  Results.push_back(
      DAG.getNode(ISD::BUILD_PAIR, DL, MVT::i64, Read, Read.getValue(1)));
  Results.push_back(Read.getValue(2));
}
