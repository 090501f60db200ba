//===- Values.cpp - What is known of each value ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each virtual register that is read or written is a value. This finds the
// registers that can hold it, and what it costs to compute it again.
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::coloring;

/// An instruction that gives \p Reg its value anywhere in the function, or
/// null.
static MachineInstr *findRemat(const MachineModel &M, Register Reg) {
  MachineInstr *Def = nullptr;
  for (const Reference &Ref : M.Refs.of(Reg)) {
    MachineInstr *MI = M.Slots.Instrs[Ref.Instr];
    // A stack map may have no register to compute the value in.
    if (Ref.InStackMap)
      return nullptr;
    if (!Ref.Writes)
      continue;
    if (Ref.Reads || MI->isBundled() ||
        !(Def ? MI->isIdenticalTo(*Def)
              : M.TII.isTriviallyReMaterializable(*MI)))
      return nullptr;
    Def = MI;
  }
  // A target that lets such an instruction clobber its flags answers for them.
  auto IsMovable = [&](const MachineOperand &MO) {
    if (!MO.isReg() || !MO.getReg())
      return true;
    if (MO.getReg().isVirtual())
      return MO.getReg() == Reg && MO.getOperandNo() == 0;
    return MO.isDef() ? MO.isDead() && !M.MRI.isAllocatable(MO.getReg())
                      : M.MRI.isConstantPhysReg(MO.getReg());
  };
  return Def && all_of(Def->operands(), IsMovable) ? Def : nullptr;
}

/// A pseudo-instruction may stand for several, and then its size says so.
static unsigned countInstructions(const MachineModel &M,
                                  const MachineInstr &MI) {
  unsigned Longest = M.MF.getTarget().getMCAsmInfo()->getMaxInstLength();
  return std::max<unsigned>(1, divideCeil(MI.getDesc().getSize(), Longest));
}

static Location findHome(const MachineModel &M, Register Reg,
                         const ClassPalette &Registers) {
  const Reference &First = M.Refs.of(Reg).front();
  const MachineInstr &MI = *M.Slots.Instrs[First.Instr];
  if (!First.InCopy || !MI.isFullCopy() || !MI.getParent()->isEntryBlock() ||
      !MI.getOperand(1).getReg().isPhysical())
    return Undecided;
  Location Color = Registers.colorOf(MI.getOperand(1).getReg());
  return isColor(Color) &&
                 Registers.Lanes[Color] &
                     M.Registers.Banks[Registers.BankId].Unsaved &&
                 M.MRI.hasOneDef(Reg)
             ? Color
             : Undecided;
}

static void describe(MachineModel &M, Register Reg) {
  const TargetRegisterClass *RC = M.MRI.getRegClass(Reg);
  const ClassPalette *Registers = &M.Registers.widest(RC);
  MachineInstr *Remat = findRemat(M, Reg);
  // A value can be computed again only into the registers that its definition
  // accepts. Keeping it to those may leave some use without a register.
  if (Remat &&
      M.Registers.accepted(*Registers, Reg, *Remat) != Registers->Colors) {
    if (M.Attempt == Round::Hopeful)
      Registers = &M.Registers.palette(RC);
    else
      Remat = nullptr;
  }
  M.Origins.push_back({Reg, Remat});
  LiveValue &V = M.P.Values.emplace_back();
  V.Registers = Registers;
  if (Remat)
    V.RematCost = countInstructions(M, *Remat) + Remat->mayLoad();
  V.Home = findHome(M, Reg, *Registers);
}

void coloring::describeValues(MachineModel &M) {
  for (unsigned I = 0; I != M.MRI.getNumVirtRegs(); ++I)
    if (Register Reg = Register::index2VirtReg(I);
        !M.Refs.of(Reg).empty() && M.needsAllocating(Reg))
      describe(M, Reg);
}
