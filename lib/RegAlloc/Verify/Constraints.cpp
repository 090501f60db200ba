//===- Constraints.cpp - What instructions ask of registers ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Constraints.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;
using namespace llvm::coloring;

Constraints::Constraints(const MachineFunction &MF, const Snapshot &Before,
                         const Places &Where)
    : MRI(MF.getRegInfo()), TII(*MF.getSubtarget().getInstrInfo()),
      TRI(*MF.getSubtarget().getRegisterInfo()), Before(Before), Where(Where),
      Written(TRI.getNumRegs()) {
  for (const Original &O : Before.originals())
    for (const MachineOperand &MO : writesOf(*O.Copy))
      if (!isVirtual(MO) && !MO.isImplicit())
        Written.set(MO.getReg());
}

bool Constraints::isInClass(const MachineOperand &New) const {
  const TargetRegisterClass *RC =
      New.getParent()->getRegClassConstraint(New.getOperandNo(), &TII, &TRI);
  return !RC || RC->contains(Where.registerOf(New));
}

/// Whether the class of an original operand has the register. Some targets
/// select a wider class than the instruction states.
bool Constraints::wasAllowed(const MachineOperand &Old, MCRegister Reg) const {
  const TargetRegisterClass &RC = Before.classOf(Old.getReg());
  return Old.getSubReg()
             ? TRI.getMatchingSuperReg(Reg, Old.getSubReg(), &RC).isValid()
             : RC.contains(Reg);
}

bool Constraints::overlap(const MachineOperand &A,
                          const MachineOperand &B) const {
  if (A.isFI() || B.isFI())
    return A.isIdenticalTo(B);
  return TRI.regsOverlap(Where.registerOf(A), Where.registerOf(B));
}

/// Whether an operand is in the list of registers that inline assembly spoils.
static bool isAsmClobber(const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  int Flag = MI.isInlineAsm() ? MI.findInlineAsmFlagIdx(MO.getOperandNo()) : -1;
  return Flag >= 0 &&
         InlineAsm::Flag(MI.getOperand(Flag).getImm()).isClobberKind();
}

std::optional<Fault> Constraints::checkResult(const MachineOperand &Def,
                                              const OperandMatch &Match) const {
  const MachineInstr &MI = *Def.getParent();
  const MachineOperand &Result = Match.at(Def);
  if (Result.isFI() && !Before.isSpillSlot(Result))
    return Fault{Fault::Altered};

  if (Def.isTied()) {
    const MachineOperand &Use =
        MI.getOperand(MI.findTiedOperandIdx(Def.getOperandNo()));
    const MachineOperand &Input = Match.at(Use);
    bool IsSame = Result.isReg() && Input.isReg()
                      ? Where.registerOf(Result) == Where.registerOf(Input)
                      : Result.isIdenticalTo(Input);
    if (!IsSame && (isVirtual(Use) || isRead(Use)))
      return Fault{Fault::BrokenTie, Def.getReg()};
  }

  if (!isVirtual(Def) && !Def.isEarlyClobber())
    return std::nullopt;
  for (const MachineOperand &MO : MI.operands()) {
    if (!MO.isReg() || !MO.getReg() ||
        TRI.regsOverlap(Def.getReg(), MO.getReg()) ||
        !overlap(Result, Match.at(MO)))
      continue;
    if (MO.isDef())
      return Fault{Fault::SharedResult, Def.getReg()};
    // Any value will do for an undefined input, but an instruction may still
    // forbid it the register of a result.
    if (Def.isEarlyClobber() && !(MO.isUndef() && isAsmClobber(Def)))
      return Fault{Fault::EarlyClobber, MO.getReg()};
  }
  return std::nullopt;
}

std::optional<Fault> Constraints::checkKept(const MachineInstr &Old,
                                            const OperandMatch &Match) const {
  for (const MachineOperand &MO :
       make_filter_range(Old.operands(), isVirtual)) {
    const MachineOperand &New = Match.at(MO);
    if (!New.isReg())
      continue;
    MCRegister Reg = Where.registerOf(New);
    if (!Reg || (MO.isDef() && MRI.isReserved(Reg)))
      return Fault{Fault::ReservedRegister, MO.getReg()};
    if (!wasAllowed(MO, Reg) && !isInClass(New))
      return Fault{Fault::WrongClass, Reg};
  }
  for (const MachineOperand &Def : writesOf(Old))
    if (std::optional<Fault> Found = checkResult(Def, Match))
      return Found;
  return std::nullopt;
}

std::optional<Fault> Constraints::checkNew(const MachineInstr &MI) const {
  for (const MachineOperand &MO : MI.explicit_operands()) {
    if (!MO.isReg() || !MO.getReg())
      continue;
    MCRegister Reg = Where.registerOf(MO);
    if (!Reg || (MO.isDef() && MRI.isReserved(Reg) && !Written[Reg]))
      return Fault{Fault::ReservedRegister, MO.getReg()};
    if (!MRI.isReserved(Reg) && !isInClass(MO))
      return Fault{Fault::WrongClass, Reg};
    // Until it is rewritten, a virtual register's whole class has to suit.
    if (isVirtual(MO) && !MO.getSubReg())
      if (const TargetRegisterClass *Needed = MI.getRegClassConstraint(
              MO.getOperandNo(), MI.getMF()->getSubtarget().getInstrInfo(),
              &TRI);
          Needed && Needed->isAllocatable() &&
          !Needed->hasSubClassEq(MRI.getRegClass(MO.getReg())))
        return Fault{Fault::WrongClass, MO.getReg()};
  }
  OperandMatch Itself{to_vector<8>(make_pointer_range(MI.operands())), {}};
  for (const MachineOperand &Def : writesOf(MI))
    if (!Def.isImplicit())
      if (std::optional<Fault> Found = checkResult(Def, Itself))
        return Found;
  return std::nullopt;
}
