//===- R0InstrInfo.h - What passes ask about instructions -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0INSTRINFO_H
#define R0_LIB_TARGET_R0_R0INSTRINFO_H

#include "R0RegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

#define GET_INSTRINFO_HEADER
#include "R0GenInstrInfo.inc"

namespace llvm {

/// A branch's condition is three operands: its opcode and its two registers.
class R0InstrInfo final : public R0GenInstrInfo {
public:
  R0InstrInfo() : R0GenInstrInfo(R0::ADJCALLSTACKDOWN, R0::ADJCALLSTACKUP) {}

  MCInst getNop() const override;
  bool verifyInstruction(const MachineInstr &MI,
                         StringRef &Error) const override;

  // Moves.
  bool isAsCheapAsAMove(const MachineInstr &MI) const override;
  std::optional<RegImmPair> isAddImmediate(const MachineInstr &MI,
                                           Register Reg) const override;
  void copyPhysReg(MachineBasicBlock &MBB, MachineBasicBlock::iterator At,
                   const DebugLoc &DL, MCRegister Dest, MCRegister Source,
                   bool IsKill) const override;

  // Memory.
  Register isLoadFromStackSlot(const MachineInstr &MI,
                               int &Slot) const override;
  Register isStoreToStackSlot(const MachineInstr &MI, int &Slot) const override;
  void storeRegToStackSlot(MachineBasicBlock &MBB,
                           MachineBasicBlock::iterator At, Register Source,
                           bool IsKill, int Slot, const TargetRegisterClass *,
                           const TargetRegisterInfo *, Register) const override;
  void loadRegFromStackSlot(MachineBasicBlock &MBB,
                            MachineBasicBlock::iterator At, Register Dest,
                            int Slot, const TargetRegisterClass *,
                            const TargetRegisterInfo *,
                            Register) const override;
  static MachineMemOperand *getSlotAccess(MachineFunction &MF, int Slot,
                                          MachineMemOperand::Flags Flags);

  // Branches, in R0BranchAnalysis.cpp.
  bool analyzeBranch(MachineBasicBlock &MBB, MachineBasicBlock *&Taken,
                     MachineBasicBlock *&NotTaken,
                     SmallVectorImpl<MachineOperand> &Condition,
                     bool AllowModify) const override;
  unsigned removeBranch(MachineBasicBlock &MBB,
                        int *BytesRemoved) const override;
  unsigned insertBranch(MachineBasicBlock &MBB, MachineBasicBlock *Taken,
                        MachineBasicBlock *NotTaken,
                        ArrayRef<MachineOperand> Condition, const DebugLoc &DL,
                        int *BytesAdded) const override;
  bool reverseBranchCondition(
      SmallVectorImpl<MachineOperand> &Condition) const override;
  MachineBasicBlock *getBranchDestBlock(const MachineInstr &MI) const override;
  unsigned getInstSizeInBytes(const MachineInstr &MI) const override;
  bool isBranchOffsetInRange(unsigned Opcode, int64_t Offset) const override;
  unsigned getTailDuplicateSize(CodeGenOptLevel Level) const override;

protected:
  std::optional<DestSourcePair>
  isCopyInstrImpl(const MachineInstr &MI) const override;
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0INSTRINFO_H
