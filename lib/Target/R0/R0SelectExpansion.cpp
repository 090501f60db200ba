//===- R0SelectExpansion.cpp - Turns selects into branches ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// R0 has no conditional move. Selects on one condition share a branch:
//
//   x = SELECT a, b, BLT, t1, e1         head:  BLT a, b, tail
//   y = SELECT a, b, BLT, t2, e2    =>   else:
//                                        tail:  x = PHI t1, head, e1, else
//                                               y = PHI t2, head, e2, else
//
//===----------------------------------------------------------------------===//

#include "R0ISelLowering.h"
#include "R0InstrInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

namespace {
enum SelectOperand { Result, Left, Right, Branch, Then, Else };
} // namespace

static bool hasSameCondition(const MachineInstr &MI,
                             const MachineInstr &First) {
  return MI.getOpcode() == R0::SELECT &&
         all_of(ArrayRef({Left, Right, Branch}), [&](unsigned OpNo) {
           return MI.getOperand(OpNo).isIdenticalTo(First.getOperand(OpNo));
         });
}

/// The selects from \p First on that can share its branch. What lies between
/// them stays ahead of the branch, so it must not need their results.
static SmallVector<MachineInstr *> findGroup(MachineInstr &First) {
  constexpr unsigned MaxGap = 16;
  SmallVector<MachineInstr *> Group;
  SmallDenseSet<Register, 8> Results;
  unsigned Gap = 0;
  for (MachineInstr &MI : instructionsWithoutDebug(
           First.getIterator(), First.getParent()->instr_end())) {
    if (any_of(MI.operands(), [&](const MachineOperand &Op) {
          return Op.isReg() && Op.getReg() != R0::Zero &&
                 (Op.getReg().isPhysical() || Results.contains(Op.getReg()));
        }))
      break;
    if (hasSameCondition(MI, First)) {
      Group.push_back(&MI);
      Results.insert(MI.getOperand(Result).getReg());
      Gap = 0;
    } else if (++Gap > MaxGap || MI.usesCustomInsertionHook() || MI.isCall() ||
               MI.isPosition() || MI.hasUnmodeledSideEffects()) {
      break;
    }
  }
  return Group;
}

MachineBasicBlock *
R0TargetLowering::EmitInstrWithCustomInserter(MachineInstr &MI,
                                              MachineBasicBlock *Head) const {
  MachineFunction &MF = *Head->getParent();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  SmallVector<MachineInstr *> Group = findGroup(MI);

  auto AddBlockAfter = [&](MachineBasicBlock *Previous) {
    MachineBasicBlock *New = MF.CreateMachineBasicBlock(Head->getBasicBlock());
    MF.insert(std::next(Previous->getIterator()), New);
    New->setCallFrameSize(TII.getCallFrameSizeAt(MI));
    return New;
  };
  MachineBasicBlock *ElseBlock = AddBlockAfter(Head);
  MachineBasicBlock *Tail = AddBlockAfter(ElseBlock);

  Tail->splice(Tail->end(), Head, std::next(Group.back()->getIterator()),
               Head->end());
  MachineBasicBlock::iterator Rest = Tail->begin();
  // These may name the selects' results.
  for (MachineInstr &Between :
       make_early_inc_range(make_range(MI.getIterator(), Head->instr_end())))
    if (Between.isDebugValue())
      Tail->splice(Rest, Head, Between);
  Tail->transferSuccessorsAndUpdatePHIs(Head);
  Head->addSuccessor(ElseBlock);
  Head->addSuccessor(Tail);
  ElseBlock->addSuccessor(Tail);

  // A PHI cannot name r0.
  auto GetVirtual = [&](Register Reg, MachineBasicBlock *From) {
    if (Reg.isVirtual()) {
      MRI.clearKillFlags(Reg);
      return Reg;
    }
    Register Copy = MRI.createVirtualRegister(&R0::GPRRegClass);
    BuildMI(From, MI.getDebugLoc(), TII.get(R0::COPY), Copy).addReg(Reg);
    return Copy;
  };
  MachineBasicBlock::iterator AfterPHIs = Tail->begin();
  for (MachineInstr *Select : Group)
    BuildMI(*Tail, AfterPHIs, Select->getDebugLoc(), TII.get(R0::PHI),
            Select->getOperand(Result).getReg())
        .addReg(GetVirtual(Select->getOperand(Then).getReg(), Head))
        .addMBB(Head)
        .addReg(GetVirtual(Select->getOperand(Else).getReg(), ElseBlock))
        .addMBB(ElseBlock);

  Register LeftReg = MI.getOperand(Left).getReg();
  Register RightReg = MI.getOperand(Right).getReg();
  for (Register Reg : {LeftReg, RightReg})
    if (Reg.isVirtual())
      MRI.clearKillFlags(Reg);
  BuildMI(Head, MI.getDebugLoc(), TII.get(MI.getOperand(Branch).getImm()))
      .addReg(LeftReg)
      .addReg(RightReg)
      .addMBB(Tail);
  for (MachineInstr *Select : Group)
    Select->eraseFromParent();
  return Tail;
}
