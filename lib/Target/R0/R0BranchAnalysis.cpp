//===- R0BranchAnalysis.cpp - Reads and rewrites branches -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0Immediates.h"
#include "R0InstrInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/IR/DiagnosticInfo.h"

using namespace llvm;

static bool isDirectBranch(const MachineInstr &MI) {
  return MI.getOpcode() == R0::JUMP || MI.isConditionalBranch();
}

MachineBasicBlock *
R0InstrInfo::getBranchDestBlock(const MachineInstr &MI) const {
  return MI.getOperand(MI.getNumExplicitOperands() - 1).getMBB();
}

bool R0InstrInfo::analyzeBranch(MachineBasicBlock &MBB,
                                MachineBasicBlock *&Taken,
                                MachineBasicBlock *&NotTaken,
                                SmallVectorImpl<MachineOperand> &Condition,
                                bool AllowModify) const {
  Taken = NotTaken = nullptr;
  Condition.clear();
  bool HasJumped = false;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators())) {
    if (MI.isDebugInstr())
      continue;
    if (HasJumped && AllowModify) {
      MI.eraseFromParent();
      continue;
    }
    if (HasJumped || !isDirectBranch(MI))
      return true;

    if (MI.getOpcode() == R0::JUMP) {
      (Taken ? NotTaken : Taken) = getBranchDestBlock(MI);
      HasJumped = true;
    } else if (Taken) {
      return true;
    } else {
      Taken = getBranchDestBlock(MI);
      Condition.append({MachineOperand::CreateImm(MI.getOpcode()),
                        MI.getOperand(0), MI.getOperand(1)});
    }
  }
  return false;
}

unsigned R0InstrInfo::removeBranch(MachineBasicBlock &MBB,
                                   int *BytesRemoved) const {
  unsigned Count = 0;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators())) {
    if (isDirectBranch(MI)) {
      MI.eraseFromParent();
      ++Count;
    }
  }
  if (BytesRemoved)
    *BytesRemoved = Count * R0::InstructionSize;
  return Count;
}

unsigned R0InstrInfo::insertBranch(MachineBasicBlock &MBB,
                                   MachineBasicBlock *Taken,
                                   MachineBasicBlock *NotTaken,
                                   ArrayRef<MachineOperand> Condition,
                                   const DebugLoc &DL, int *BytesAdded) const {
  if (Condition.empty())
    BuildMI(&MBB, DL, get(R0::JUMP)).addMBB(Taken);
  else
    BuildMI(&MBB, DL, get(Condition[0].getImm()))
        .add(Condition.drop_front())
        .addMBB(Taken);
  if (NotTaken)
    BuildMI(&MBB, DL, get(R0::JUMP)).addMBB(NotTaken);

  unsigned Count = NotTaken ? 2 : 1;
  if (BytesAdded)
    *BytesAdded = Count * R0::InstructionSize;
  return Count;
}

bool R0InstrInfo::reverseBranchCondition(
    SmallVectorImpl<MachineOperand> &Condition) const {
  static constexpr std::pair<unsigned, unsigned> Opposites[] = {
      {R0::BEQ, R0::BNE}, {R0::BLT, R0::BGE}, {R0::BLTU, R0::BGEU}};
  unsigned Opcode = Condition[0].getImm();
  for (auto [One, Other] : Opposites) {
    if (Opcode == One || Opcode == Other) {
      Condition[0].setImm(Opcode == One ? Other : One);
      return false;
    }
  }
  return true;
}

bool R0InstrInfo::isBranchOffsetInRange(unsigned Opcode, int64_t Offset) const {
  return R0::getImmediateField(Opcode == R0::JUMP ? R0::OPERAND_LABEL26
                                                  : R0::OPERAND_LABEL16)
      .fits(Offset & -int64_t(R0::InstructionSize));
}

void R0InstrInfo::insertIndirectBranch(MachineBasicBlock &MBB,
                                       MachineBasicBlock &, MachineBasicBlock &,
                                       const DebugLoc &DL, int64_t,
                                       RegScavenger *) const {
  const Function &F = MBB.getParent()->getFunction();
  F.getContext().diagnose(DiagnosticInfoUnsupported(
      F, "the function is too large: a jump reaches 128 MiB", DL));
  // The block needs some end, for relaxation to finish.
  BuildMI(&MBB, DL, get(R0::JUMP_INDIRECT)).addReg(R0::Zero);
}
