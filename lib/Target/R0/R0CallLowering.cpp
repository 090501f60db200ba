//===- R0CallLowering.cpp - Arguments, calls and returns ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM has split every value into words by now, and R0CallingConv.td gives each
// word its place. A byval argument is the address of the caller's copy.
//
//===----------------------------------------------------------------------===//

#include "R0ISelLowering.h"
#include "R0MachineFunctionInfo.h"
#include "R0RegisterInfo.h"
#include "SReg/R0SReg.h"
#include "r0/ABI.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DiagnosticInfo.h"

using namespace llvm;

#include "R0GenCallingConv.inc"

static constexpr unsigned WordSize = 4;
static constexpr MCPhysReg ArgumentRegisters[] = {
    R0::R1, R0::R2, R0::R3, R0::R4, R0::R5, R0::R6, R0::R7, R0::R8};

static void reportUnsupported(SelectionDAG &DAG, const SDLoc &DL,
                              const Twine &Message) {
  DAG.getContext()->diagnose(DiagnosticInfoUnsupported(
      DAG.getMachineFunction().getFunction(), Message, DL.getDebugLoc()));
}

static void checkConvention(CallingConv::ID CC, SelectionDAG &DAG,
                            const SDLoc &DL) {
  if (CC != CallingConv::C && CC != CallingConv::Fast &&
      CC != CallingConv::Cold)
    reportUnsupported(DAG, DL, "R0 has no calling convention " + Twine(CC));
}

template <typename Arguments>
static void checkStaticChain(const Arguments &Words, SelectionDAG &DAG,
                             const SDLoc &DL) {
  if (any_of(Words, [](const auto &Word) { return Word.Flags.isNest(); }) &&
      R0::isUnavailable(DAG.getMachineFunction(), R0::R15))
    reportUnsupported(DAG, DL, "a static chain needs r15");
}

static bool isHandler(const SelectionDAG &DAG) {
  return DAG.getMachineFunction().getFunction().hasFnAttribute(
      r0::HandlerAttribute);
}

static SDValue readIncoming(MCRegister Reg, SDValue Chain, const SDLoc &DL,
                            SelectionDAG &DAG) {
  Register Copy = DAG.getMachineFunction().addLiveIn(Reg, &R0::GPRRegClass);
  return DAG.getCopyFromReg(Chain, DL, Copy, MVT::i32);
}

/// Stores the argument registers that named arguments left over just below the
/// stack arguments, so that va_arg sees one array.
static SDValue saveUnnamedArguments(const CCState &State, SDValue Chain,
                                    const SDLoc &DL, SelectionDAG &DAG) {
  MachineFunction &MF = DAG.getMachineFunction();
  MachineFrameInfo &MFI = MF.getFrameInfo();
  ArrayRef<MCPhysReg> Unnamed =
      ArrayRef(ArgumentRegisters)
          .drop_front(State.getFirstUnallocated(ArgumentRegisters));
  int &Slot = MF.getInfo<R0MachineFunctionInfo>()->VarArgsSlot;
  int64_t Size = Unnamed.size() * WordSize;
  Slot = MFI.CreateFixedObject(std::max<int64_t>(Size, WordSize),
                               State.getStackSize() - Size,
                               /*IsImmutable=*/false, /*isAliased=*/true);
  // Padding keeps the frame pointer aligned.
  if (Unnamed.size() % 2)
    MFI.CreateFixedObject(WordSize, -Size - WordSize, /*IsImmutable=*/true);

  SmallVector<SDValue> Stores{Chain};
  for (auto [Index, Reg] : enumerate(Unnamed)) {
    unsigned Offset = Index * WordSize;
    Stores.push_back(
        DAG.getStore(Chain, DL, readIncoming(Reg, Chain, DL, DAG),
                     DAG.getMemBasePlusOffset(DAG.getFrameIndex(Slot, MVT::i32),
                                              TypeSize::getFixed(Offset), DL),
                     MachinePointerInfo::getFixedStack(MF, Slot, Offset)));
  }
  return DAG.getTokenFactor(DL, Stores);
}

/// Keeps the unnamed arguments for a musttail call, as a C++ thunk needs.
static SDValue keepUnnamedArguments(CCState &State, SDValue Chain,
                                    const SDLoc &DL, SelectionDAG &DAG) {
  MachineFunction &MF = DAG.getMachineFunction();
  auto &Forwarded = MF.getInfo<R0MachineFunctionInfo>()->ForwardedRegisters;
  State.analyzeMustTailForwardedRegisters(Forwarded, {MVT::i32}, CC_R0);
  for (ForwardedRegister &Reg : Forwarded) {
    SDValue Value = DAG.getCopyFromReg(Chain, DL, Reg.VReg, Reg.VT);
    Reg.VReg = MF.getRegInfo().createVirtualRegister(&R0::GPRRegClass);
    Chain = DAG.getCopyToReg(Chain, DL, Reg.VReg, Value);
  }
  return Chain;
}

SDValue R0TargetLowering::LowerFormalArguments(
    SDValue Chain, CallingConv::ID CC, bool IsVarArg,
    const SmallVectorImpl<ISD::InputArg> &Ins, const SDLoc &DL,
    SelectionDAG &DAG, SmallVectorImpl<SDValue> &Values) const {
  checkConvention(CC, DAG, DL);
  checkStaticChain(Ins, DAG, DL);
  MachineFunction &MF = DAG.getMachineFunction();
  if (isHandler(DAG) &&
      (!Ins.empty() || !MF.getFunction().getReturnType()->isVoidTy()))
    reportUnsupported(DAG, DL, "a handler has no arguments and no result");
  MachineFrameInfo &MFI = MF.getFrameInfo();
  SmallVector<CCValAssign> Places;
  CCState State(CC, IsVarArg, MF, Places, *DAG.getContext());
  State.AnalyzeFormalArguments(Ins, CC_R0);

  // A musttail call overwrites the stack arguments with its own.
  bool IsImmutable = State.getStackSize() == 0 ||
                     none_of(MF.getFunction(), [](const BasicBlock &Block) {
                       return Block.getTerminatingMustTailCall();
                     });
  for (const CCValAssign &Place : Places) {
    if (Place.isRegLoc()) {
      Values.push_back(readIncoming(Place.getLocReg(), Chain, DL, DAG));
      continue;
    }
    int Slot =
        MFI.CreateFixedObject(WordSize, Place.getLocMemOffset(), IsImmutable);
    Values.push_back(DAG.getLoad(MVT::i32, DL, Chain,
                                 DAG.getFrameIndex(Slot, MVT::i32),
                                 MachinePointerInfo::getFixedStack(MF, Slot)));
  }

  if (IsVarArg && MFI.hasVAStart())
    Chain = saveUnnamedArguments(State, Chain, DL, DAG);
  if (IsVarArg && MFI.hasMustTailInVarArgFunc())
    Chain = keepUnnamedArguments(State, Chain, DL, DAG);
  return Chain;
}

namespace {

/// Values that a call or a return needs in given registers.
class RegisterOperands {
public:
  void add(Register Reg, SDValue Value) { Values.push_back({Reg, Value}); }

  /// Copies them in, and makes the node \p Opcode, glued to the copies. Its
  /// operands are \p Chain, \p Callee if any, the registers, and \p Mask if
  /// any.
  SDValue emit(unsigned Opcode, SDVTList Types, SDValue Chain, SDValue Callee,
               SDValue Mask, const SDLoc &DL, SelectionDAG &DAG) const {
    SDValue Glue;
    SmallVector<SDValue> Operands{Chain, Callee};
    for (auto [Reg, Value] : Values) {
      Operands[0] = DAG.getCopyToReg(Operands[0], DL, Reg, Value, Glue);
      Glue = Operands[0].getValue(1);
      Operands.push_back(DAG.getRegister(Reg, MVT::i32));
    }
    Operands.append({Mask, Glue});
    erase(Operands, SDValue());
    return DAG.getNode(Opcode, DL, Types, Operands);
  }

private:
  SmallVector<std::pair<Register, SDValue>, 8> Values;
};

} // namespace

/// Whether the callee may be given the address of something in this frame.
static bool passesFrameMemory(const TargetLowering::CallLoweringInfo &CLI) {
  if (any_of(CLI.Outs, [](const auto &Out) { return Out.Flags.isByVal(); }))
    return true;
  // clang marks a call musttail even when it passes a large struct's copy.
  return CLI.CB && CLI.CB->isMustTailCall() &&
         any_of(CLI.CB->args(), [](const Value *Argument) {
           return isa<AllocaInst>(getUnderlyingObject(Argument));
         });
}

static bool canTailCall(const TargetLowering::CallLoweringInfo &CLI,
                        const CCState &State) {
  bool IsRequired = CLI.CB && CLI.CB->isMustTailCall();
  if (isHandler(CLI.DAG)) {
    if (IsRequired)
      reportUnsupported(CLI.DAG, CLI.DL, "a handler cannot make a tail call");
    return false;
  }
  if (passesFrameMemory(CLI) || !CLI.IsTailCall) {
    if (IsRequired)
      reportUnsupported(CLI.DAG, CLI.DL,
                        "this call cannot be a tail call: an argument or the "
                        "result lives in the caller's frame");
    return false;
  }
  // The address of an indirect one needs a register that no argument takes.
  MachineFunction &MF = CLI.DAG.getMachineFunction();
  if (!IsRequired &&
      !isa<GlobalAddressSDNode, ExternalSymbolSDNode>(CLI.Callee) &&
      none_of(R0::CallerSavedGPRRegClass, [&](MCPhysReg Reg) {
        return !State.isAllocated(Reg) && !R0::isUnavailable(MF, Reg);
      }))
    return false;
  // A required one has its caller's prototype, so its stack arguments fit.
  // IR does not show that a va_list points into the frame.
  return IsRequired ||
         (State.getStackSize() == 0 && !MF.getFrameInfo().hasVAStart());
}

/// Replaces each byval argument with the address of a copy.
static SDValue copyByValArguments(TargetLowering::CallLoweringInfo &CLI) {
  SelectionDAG &DAG = CLI.DAG;
  SDValue Chain = CLI.Chain;
  for (auto [Out, Value] : zip(CLI.Outs, CLI.OutVals)) {
    if (!Out.Flags.isByVal() || Out.Flags.getByValSize() == 0)
      continue;
    Align Alignment = Out.Flags.getNonZeroByValAlign();
    unsigned Size = Out.Flags.getByValSize();
    SDValue Copy =
        DAG.CreateStackTemporary(TypeSize::getFixed(Size), Alignment);
    Chain = DAG.getMemcpy(Chain, CLI.DL, Copy, Value,
                          DAG.getConstant(Size, CLI.DL, MVT::i32), Alignment,
                          /*isVol=*/false, /*AlwaysInline=*/false,
                          /*CI=*/nullptr, /*OverrideTailCall=*/false,
                          MachinePointerInfo(), MachinePointerInfo());
    Value = Copy;
  }
  return Chain;
}

static SDValue storeArgument(SDValue Chain, SDValue Value, int64_t Offset,
                             const TargetLowering::CallLoweringInfo &CLI) {
  SelectionDAG &DAG = CLI.DAG;
  MachineFunction &MF = DAG.getMachineFunction();
  if (CLI.IsTailCall) {
    int Slot = MF.getFrameInfo().CreateFixedObject(WordSize, Offset,
                                                   /*IsImmutable=*/false);
    return DAG.getStore(Chain, CLI.DL, Value, DAG.getFrameIndex(Slot, MVT::i32),
                        MachinePointerInfo::getFixedStack(MF, Slot));
  }
  SDValue SP = DAG.getCopyFromReg(Chain, CLI.DL, R0::SP, MVT::i32);
  return DAG.getStore(
      Chain, CLI.DL, Value,
      DAG.getMemBasePlusOffset(SP, TypeSize::getFixed(Offset), CLI.DL),
      MachinePointerInfo::getStack(MF, Offset));
}

/// The operand of a direct call if there can be one, else \p Callee itself.
static SDValue getCallTarget(SDValue Callee, SelectionDAG &DAG) {
  if (const auto *Global = dyn_cast<GlobalAddressSDNode>(Callee))
    return DAG.getTargetGlobalAddress(Global->getGlobal(), SDLoc(Callee),
                                      MVT::i32, Global->getOffset());
  if (const auto *Symbol = dyn_cast<ExternalSymbolSDNode>(Callee))
    return DAG.getTargetExternalSymbol(Symbol->getSymbol(), MVT::i32);
  return Callee;
}

static SDValue readResults(SDValue Chain,
                           const TargetLowering::CallLoweringInfo &CLI,
                           SmallVectorImpl<SDValue> &Results) {
  SelectionDAG &DAG = CLI.DAG;
  SmallVector<CCValAssign> Places;
  CCState(CLI.CallConv, CLI.IsVarArg, DAG.getMachineFunction(), Places,
          *DAG.getContext())
      .AnalyzeCallResult(CLI.Ins, RetCC_R0);
  SDValue Glue = Chain.getValue(1);
  for (const CCValAssign &Place : Places) {
    Results.push_back(
        DAG.getCopyFromReg(Chain, CLI.DL, Place.getLocReg(), MVT::i32, Glue));
    Chain = Results.back().getValue(1);
    Glue = Results.back().getValue(2);
  }
  return Chain;
}

SDValue R0TargetLowering::LowerCall(CallLoweringInfo &CLI,
                                    SmallVectorImpl<SDValue> &Results) const {
  if (SDValue Chain = lowerR0SRegCall(CLI, Results))
    return Chain;

  SelectionDAG &DAG = CLI.DAG;
  const SDLoc &DL = CLI.DL;
  MachineFunction &MF = DAG.getMachineFunction();
  checkConvention(CLI.CallConv, DAG, DL);
  checkStaticChain(CLI.Outs, DAG, DL);
  if (CLI.CB && CLI.CB->hasFnAttr(r0::HandlerAttribute))
    reportUnsupported(DAG, DL, "a handler cannot be called");

  SmallVector<CCValAssign> Places;
  CCState State(CLI.CallConv, CLI.IsVarArg, MF, Places, *DAG.getContext());
  State.AnalyzeCallOperands(CLI.Outs, CC_R0);
  uint64_t StackBytes = State.getStackSize();
  CLI.IsTailCall = canTailCall(CLI, State);

  SDValue Chain = copyByValArguments(CLI);
  if (!CLI.IsTailCall)
    Chain = DAG.getCALLSEQ_START(Chain, StackBytes, 0, DL);
  else if (StackBytes)
    Chain = DAG.getStackArgumentTokenFactor(Chain);

  RegisterOperands Registers;
  SmallVector<SDValue> Stores;
  for (auto [Place, Value] : zip(Places, CLI.OutVals)) {
    if (Place.isRegLoc())
      Registers.add(Place.getLocReg(), Value);
    else
      Stores.push_back(
          storeArgument(Chain, Value, Place.getLocMemOffset(), CLI));
  }
  if (!Stores.empty())
    Chain = DAG.getTokenFactor(DL, Stores);
  if (CLI.IsVarArg && CLI.CB && CLI.CB->isMustTailCall())
    for (const ForwardedRegister &Reg :
         MF.getInfo<R0MachineFunctionInfo>()->ForwardedRegisters)
      Registers.add(Reg.PReg, DAG.getCopyFromReg(Chain, DL, Reg.VReg, Reg.VT));

  SDValue Callee = getCallTarget(CLI.Callee, DAG);
  const auto &TRI =
      *static_cast<const R0RegisterInfo *>(MF.getSubtarget().getRegisterInfo());
  if (CLI.IsTailCall) {
    MF.getFrameInfo().setHasTailCall();
    // Nothing here outlives the call, but -enable-ipra tells this function's
    // callers what it clobbers.
    Chain = Registers.emit(
        R0ISD::TAIL_CALL, DAG.getVTList(MVT::Other), Chain, Callee,
        DAG.getRegisterMask(TRI.getTailCallPreservedMask()), DL, DAG);
    DAG.addNoMergeSiteInfo(Chain.getNode(), CLI.NoMerge);
    return Chain;
  }

  SDValue Preserved =
      DAG.getRegisterMask(TRI.getCallPreservedMask(MF, CLI.CallConv));
  Chain = Registers.emit(R0ISD::CALL, DAG.getVTList(MVT::Other, MVT::Glue),
                         Chain, Callee, Preserved, DL, DAG);
  DAG.addNoMergeSiteInfo(Chain.getNode(), CLI.NoMerge);
  Chain = DAG.getCALLSEQ_END(Chain, StackBytes, 0, Chain.getValue(1), DL);
  return readResults(Chain, CLI, Results);
}

bool R0TargetLowering::CanLowerReturn(
    CallingConv::ID CC, MachineFunction &MF, bool IsVarArg,
    const SmallVectorImpl<ISD::OutputArg> &Outs, LLVMContext &Ctx) const {
  SmallVector<CCValAssign> Places;
  return CCState(CC, IsVarArg, MF, Places, Ctx).CheckReturn(Outs, RetCC_R0);
}

SDValue
R0TargetLowering::LowerReturn(SDValue Chain, CallingConv::ID CC, bool IsVarArg,
                              const SmallVectorImpl<ISD::OutputArg> &Outs,
                              const SmallVectorImpl<SDValue> &Values,
                              const SDLoc &DL, SelectionDAG &DAG) const {
  SmallVector<CCValAssign> Places;
  CCState(CC, IsVarArg, DAG.getMachineFunction(), Places, *DAG.getContext())
      .AnalyzeReturn(Outs, RetCC_R0);
  RegisterOperands Registers;
  for (auto [Place, Value] : zip(Places, Values))
    Registers.add(Place.getLocReg(), Value);
  return Registers.emit(isHandler(DAG) ? R0ISD::LEAVE_HANDLER : R0ISD::RETURN,
                        DAG.getVTList(MVT::Other), Chain, SDValue(), SDValue(),
                        DL, DAG);
}
