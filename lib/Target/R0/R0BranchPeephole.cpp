//===- R0BranchPeephole.cpp - Tidies up around branches -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Block placement copies branches into their predecessors, where they meet
// instructions that selection never saw beside them. This pass runs after it,
// and relies on each block's list of live registers.
//
//   slt r9, r2, r4             =>   blt r2, r4, .L1
//   bne r9, r0, .L1
//
//   bne r1, r0, .L1            =>   bne r1, r0, .L1
//   mov r1, r0
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "R0InstrInfo.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

namespace {

class R0BranchPeephole final : public MachineFunctionPass {
public:
  static inline char ID;

  R0BranchPeephole() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  bool fuseComparison(MachineInstr &Test) const;
  bool removeKnownZero(MachineInstr &Test) const;

  const TargetInstrInfo *TII;
  const TargetRegisterInfo *TRI;
};

} // namespace

/// The block's branch, if all it asks is whether its first register is zero.
static MachineInstr *findZeroTest(MachineBasicBlock &MBB) {
  MachineBasicBlock::iterator Test = MBB.getFirstTerminator();
  if (Test == MBB.end() ||
      (Test->getOpcode() != R0::BEQ && Test->getOpcode() != R0::BNE) ||
      Test->getOperand(1).getReg() != R0::Zero || Test->getOperand(0).isUndef())
    return nullptr;
  return &*Test;
}

/// The branch that is taken when \p Set gives 1, or 0 if there is none.
static unsigned getEquivalentBranch(const MachineInstr &Set) {
  static constexpr unsigned Forms[][3] = {
      {R0::BEQ, R0::SEQ, R0::SEQI}, {R0::BNE, R0::SNE, R0::SNEI},
      {R0::BLT, R0::SLT, R0::SLTI}, {R0::BLTU, R0::SLTU, R0::SLTIU},
      {R0::BGE, R0::SGE, R0::SGE},  {R0::BGEU, R0::SGEU, R0::SGEU}};
  for (auto [Branch, OnRegisters, OnConstant] : Forms)
    if (Set.getOpcode() == OnRegisters ||
        (Set.getOpcode() == OnConstant && Set.getOperand(2).getImm() == 0))
      return Branch;
  return 0;
}

bool R0BranchPeephole::fuseComparison(MachineInstr &Test) const {
  MachineBasicBlock &MBB = *Test.getParent();
  if (&Test == &*MBB.getFirstNonDebugInstr())
    return false;
  MachineInstr &Set = *prev_nodbg(Test.getIterator(), MBB.instr_begin());
  Register Flag = Test.getOperand(0).getReg();
  unsigned Branch = getEquivalentBranch(Set);
  if (!Branch || Set.getOperand(0).getReg() != Flag)
    return false;

  LiveRegUnits Live(*TRI);
  Live.addLiveOuts(MBB);
  for (const MachineInstr &Later : drop_begin(MBB.terminators()))
    Live.accumulate(Later);
  if (!Live.available(Flag) || MBB.getParent()->getRegInfo().isReserved(Flag))
    return false;

  SmallVector<MachineOperand, 3> Condition{
      MachineOperand::CreateImm(Branch), Set.getOperand(1),
      Set.getOperand(2).isReg() ? Set.getOperand(2) : Test.getOperand(1)};
  if (Test.getOpcode() == R0::BEQ)
    TII->reverseBranchCondition(Condition);
  BuildMI(MBB, Test, Test.getDebugLoc(), TII->get(Condition[0].getImm()))
      .add(Condition[1])
      .add(Condition[2])
      .add(Test.getOperand(2));
  for (MachineInstr &Between :
       make_range(Set.getIterator(), Test.getIterator()))
    if (Between.isDebugValue() && Between.hasDebugOperandForReg(Flag))
      Between.setDebugValueUndef();
  Set.eraseFromParent();
  Test.eraseFromParent();
  return true;
}

bool R0BranchPeephole::removeKnownZero(MachineInstr &Test) const {
  MachineBasicBlock &MBB = *Test.getParent();
  MachineBasicBlock *Taken, *NotTaken;
  SmallVector<MachineOperand, 3> Condition;
  if (MBB.succ_size() != 2 ||
      TII->analyzeBranch(MBB, Taken, NotTaken, Condition))
    return false;
  if (!NotTaken)
    NotTaken = MBB.getNextNode();
  MachineBasicBlock *WhenZero = Test.getOpcode() == R0::BEQ ? Taken : NotTaken;
  if (Taken == NotTaken || !WhenZero || WhenZero->pred_size() != 1 ||
      !MBB.isSuccessor(WhenZero))
    return false;

  Register Reg = Test.getOperand(0).getReg();
  auto Write = find_if(*WhenZero, [&](const MachineInstr &MI) {
    return MI.modifiesRegister(Reg, TRI);
  });
  if (Write == WhenZero->end())
    return false;
  std::optional<DestSourcePair> Copy = TII->isCopyInstr(*Write);
  if (!Copy || Copy->Source->getReg() != R0::Zero)
    return false;

  Test.clearRegisterKills(Reg, TRI);
  for (MachineInstr &Earlier : make_range(WhenZero->begin(), Write))
    Earlier.clearRegisterKills(Reg, TRI);
  WhenZero->addLiveIn(Reg);
  WhenZero->sortUniqueLiveIns();
  Write->eraseFromParent();
  return true;
}

bool R0BranchPeephole::runOnMachineFunction(MachineFunction &MF) {
  if (skipFunction(MF.getFunction()) || !MF.getRegInfo().tracksLiveness())
    return false;
  TII = MF.getSubtarget().getInstrInfo();
  TRI = MF.getSubtarget().getRegisterInfo();
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    if (MachineInstr *Test = findZeroTest(MBB))
      Changed |= fuseComparison(*Test) || removeKnownZero(*Test);
  return Changed;
}

INITIALIZE_PASS(R0BranchPeephole, "r0-branch-peephole", "R0 branch peephole",
                false, false)

FunctionPass *llvm::createR0BranchPeepholePass() {
  return new R0BranchPeephole();
}
