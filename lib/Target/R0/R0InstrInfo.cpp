//===- R0InstrInfo.cpp - What passes ask about instructions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0InstrInfo.h"
#include "MCTargetDesc/R0Immediates.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/MC/MCInstBuilder.h"

#define GET_INSTRINFO_CTOR_DTOR
#include "R0GenInstrInfo.inc"

using namespace llvm;

static bool isZeroRegister(const MachineOperand &Op) {
  return Op.isReg() && Op.getReg() == R0::Zero;
}

MCInst R0InstrInfo::getNop() const {
  return MCInstBuilder(R0::ADD).addReg(R0::Zero).addReg(R0::Zero).addReg(
      R0::Zero);
}

bool R0InstrInfo::verifyInstruction(const MachineInstr &MI,
                                    StringRef &Error) const {
  for (auto [Kind, Op] : zip(MI.getDesc().operands(), MI.operands())) {
    if (Kind.OperandType >= MCOI::OPERAND_FIRST_TARGET && Op.isImm() &&
        !R0::getImmediateField(R0::OperandType(Kind.OperandType))
             .fits(Op.getImm())) {
      Error = "Immediate does not fit its field";
      return false;
    }
  }
  return true;
}

bool R0InstrInfo::isAsCheapAsAMove(const MachineInstr &MI) const {
  if (MI.getOpcode() == R0::ADDI || MI.getOpcode() == R0::ORI)
    return MI.getOperand(1).isFI() || isZeroRegister(MI.getOperand(1));
  return MI.isAsCheapAsAMove();
}

std::optional<RegImmPair> R0InstrInfo::isAddImmediate(const MachineInstr &MI,
                                                      Register Reg) const {
  bool IsAdd = MI.getOpcode() == R0::ADDI;
  if ((!IsAdd && MI.getOpcode() != R0::SUBI) ||
      MI.getOperand(0).getReg() != Reg || !MI.getOperand(1).isReg() ||
      !MI.getOperand(2).isImm())
    return std::nullopt;
  int64_t Amount = MI.getOperand(2).getImm();
  return RegImmPair(MI.getOperand(1).getReg(), IsAdd ? Amount : -Amount);
}

std::optional<DestSourcePair>
R0InstrInfo::isCopyInstrImpl(const MachineInstr &MI) const {
  if (MI.getOpcode() == R0::ADD && isZeroRegister(MI.getOperand(2)))
    return DestSourcePair(MI.getOperand(0), MI.getOperand(1));
  return std::nullopt;
}

void R0InstrInfo::copyPhysReg(MachineBasicBlock &MBB,
                              MachineBasicBlock::iterator At,
                              const DebugLoc &DL, MCRegister Dest,
                              MCRegister Source, bool IsKill) const {
  BuildMI(MBB, At, DL, get(R0::ADD), Dest)
      .addReg(Source, getKillRegState(IsKill))
      .addReg(R0::Zero);
}

/// The register that \p MI moves to or from the start of a slot, if any.
static Register matchSlotAccess(const MachineInstr &MI, unsigned Opcode,
                                int &Slot) {
  if (MI.getOpcode() != Opcode || !MI.getOperand(1).isFI() ||
      MI.getOperand(2).getImm() != 0)
    return Register();
  Slot = MI.getOperand(1).getIndex();
  return MI.getOperand(0).getReg();
}

Register R0InstrInfo::isLoadFromStackSlot(const MachineInstr &MI,
                                          int &Slot) const {
  return matchSlotAccess(MI, R0::LOAD, Slot);
}

Register R0InstrInfo::isStoreToStackSlot(const MachineInstr &MI,
                                         int &Slot) const {
  return matchSlotAccess(MI, R0::STORE, Slot);
}

MachineMemOperand *R0InstrInfo::getSlotAccess(MachineFunction &MF, int Slot,
                                              MachineMemOperand::Flags Flags) {
  return MF.getMachineMemOperand(MachinePointerInfo::getFixedStack(MF, Slot),
                                 Flags, LLT::scalar(32),
                                 MF.getFrameInfo().getObjectAlign(Slot));
}

void R0InstrInfo::storeRegToStackSlot(MachineBasicBlock &MBB,
                                      MachineBasicBlock::iterator At,
                                      Register Source, bool IsKill, int Slot,
                                      const TargetRegisterClass *,
                                      const TargetRegisterInfo *,
                                      Register) const {
  BuildMI(MBB, At, DebugLoc(), get(R0::STORE))
      .addReg(Source, getKillRegState(IsKill))
      .addFrameIndex(Slot)
      .addImm(0)
      .addMemOperand(
          getSlotAccess(*MBB.getParent(), Slot, MachineMemOperand::MOStore));
}

void R0InstrInfo::loadRegFromStackSlot(MachineBasicBlock &MBB,
                                       MachineBasicBlock::iterator At,
                                       Register Dest, int Slot,
                                       const TargetRegisterClass *,
                                       const TargetRegisterInfo *,
                                       Register) const {
  BuildMI(MBB, At, DebugLoc(), get(R0::LOAD), Dest)
      .addFrameIndex(Slot)
      .addImm(0)
      .addMemOperand(
          getSlotAccess(*MBB.getParent(), Slot, MachineMemOperand::MOLoad));
}
