//===- Places.cpp - Registers and slots as names and cells ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Places.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;
using namespace llvm::coloring::flow;

Places::Places(const MachineFunction &MF, const Snapshot &Before,
               const VirtRegMap *VRM, flow::Program &Program)
    : MF(MF), TRI(*MF.getSubtarget().getRegisterInfo()), Before(Before),
      VRM(VRM), Program(Program), Registers(findRegistersInUse()),
      Parts(MF.getRegInfo(), Before.classesInUse(), Registers) {
  Program.NumNames = Program.NumCells = Parts.end();
  for (MCRegister Reg : Registers)
    append_range(InUse, partsOf(Reg));
  sort(InUse);
  InUse.erase(unique(InUse), InUse.end());

  for (MCRegister Reg : Registers)
    Widest = std::max<unsigned>(Widest, partsOf(Reg).size());
  for (const TargetRegisterClass *RC : Before.classesInUse())
    Widest = std::max<unsigned>(Widest, partsOf(Parts.modelOf(*RC)).size());
}

std::vector<MCRegister> Places::findRegistersInUse() const {
  BitVector Used(TRI.getNumRegs());
  for (const Original &O : Before.originals())
    for (const MachineOperand &MO : O.Copy->operands())
      if (MO.isReg() && MO.getReg().isPhysical())
        Used.set(MO.getReg());
  for (const MachineBasicBlock &MBB : MF) {
    for (MCRegister Reg : Before.argumentsOfPad(MBB))
      Used.set(Reg);
    for (const MachineInstr &MI : MBB.instrs())
      for (const MachineOperand &MO : MI.operands())
        if (MO.isReg() && !MI.isDebugInstr())
          Used.set(registerOf(MO));
  }
  return {Used.set_bits_begin(), Used.set_bits_end()};
}

const Cells &Places::partsClobberedBy(const uint32_t *Mask) {
  auto [Entry, IsNew] = Clobbered.try_emplace(Mask);
  if (IsNew)
    copy_if(InUse, std::back_inserter(Entry->second), [&](Cell Part) {
      MCRegister Reg = Parts.ownerOf(Part);
      return !MF.getRegInfo().isReserved(Reg) &&
             (!Mask || MachineOperand::clobbersPhysReg(Mask, Reg));
    });
  return Entry->second;
}

/// Which of a virtual register's parts make up a sub-register.
SmallVector<unsigned, 4> Places::positionsOf(Register VirtReg,
                                             unsigned SubIdx) const {
  MCRegister Model = Parts.modelOf(Before.classOf(VirtReg));
  const Cells &Whole = partsOf(Model);
  SmallVector<unsigned, 4> Positions;
  for (Cell Part : SubIdx ? partsOf(TRI.getSubReg(Model, SubIdx)) : Whole)
    Positions.push_back(find(Whole, Part) - Whole.begin());
  return Positions;
}

Names Places::namesOf(Register VirtReg, unsigned SubIdx) {
  auto [First, IsNew] = FirstName.try_emplace(VirtReg, Program.NumNames);
  if (IsNew)
    Program.NumNames += positionsOf(VirtReg, 0).size();
  Names Result = positionsOf(VirtReg, SubIdx);
  for (Name &N : Result)
    N += First->second;
  return Result;
}

Names Places::namesOf(const MachineOperand &MO) {
  Register Reg = MO.getReg();
  return Reg.isVirtual() ? namesOf(Reg, MO.getSubReg()) : partsOf(Reg);
}

Names Places::namesVoidedBy(const MachineOperand &MO) {
  Register Reg = MO.getReg();
  Names Voided;
  if (Reg.isPhysical()) {
    // To LLVM, a write to EAX ends the life of all of RAX.
    for (MCRegister Super : TRI.superregs(Reg))
      copy_if(partsOf(Super), std::back_inserter(Voided),
              [&](Name Part) { return Parts.ownerOf(Part) == Super; });
  } else if (MO.getSubReg() && MO.isUndef()) {
    Names Written = namesOf(MO);
    copy_if(namesOf(Reg, 0), std::back_inserter(Voided),
            [&](Name N) { return !is_contained(Written, N); });
  }
  return Voided;
}

MCRegister Places::registerOf(const MachineOperand &MO) const {
  Register Reg = MO.getReg();
  if (Reg.isVirtual())
    Reg = VRM ? VRM->getPhys(Reg) : MCRegister();
  return Reg && MO.getSubReg() ? TRI.getSubReg(Reg, MO.getSubReg())
                               : Reg.asMCReg();
}

Cells Places::newCells(unsigned Count) {
  Program.NumCells += Count;
  return to_vector<4>(seq(Program.NumCells - Count, Program.NumCells));
}

Cells Places::cellsOfSlot(int FrameIndex) {
  auto [Entry, IsNew] = Slots.try_emplace(FrameIndex);
  if (IsNew)
    Entry->second = newCells(Widest);
  return Entry->second;
}

Cells Places::cellsWithin(ArrayRef<Cell> Whole, const MachineOperand &MO) {
  if (!MO.getSubReg())
    return Cells(Whole);
  Cells Within = positionsOf(MO.getReg(), MO.getSubReg());
  for (Cell &C : Within)
    C = C < Whole.size() ? Whole[C] : Nowhere;
  return Within;
}
