//===- Places.cpp - Registers and slots as names and cells ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Places.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;
using namespace llvm::coloring::flow;

Places::Places(const MachineFunction &MF, const Snapshot &Before,
               const VirtRegMap *VRM, flow::Program &Program)
    : MF(MF), TRI(*MF.getSubtarget().getRegisterInfo()), Before(Before),
      VRM(VRM), Program(Program) {
  Program.NumNames = Program.NumCells = TRI.getNumRegs();
}

const Cells &Places::partsOf(MCRegister Reg) {
  auto [Entry, IsNew] = Parts.try_emplace(Reg);
  Cells &List = Entry->second;
  if (!IsNew || !Reg)
    return List;

  SmallVector<std::pair<unsigned, unsigned>> SubRegs;
  for (MCSubRegIndexIterator Sub(Reg, &TRI); Sub.isValid(); ++Sub)
    SubRegs.emplace_back(Sub.getSubRegIndex(), Sub.getSubReg());
  sort(SubRegs);

  size_t Largest = 0;
  for (MCRegister Sub : make_second_range(SubRegs)) {
    Largest = std::max(Largest, partsOf(Sub).size());
    for (Cell Part : partsOf(Sub))
      if (!is_contained(List, Part))
        List.push_back(Part);
  }
  // A register that only widens another has bits of its own. A pair has none.
  if (List.size() == Largest)
    List.push_back(Reg);
  return List;
}

Names Places::namesOf(Register VirtReg, unsigned SubIdx) {
  MCRegister Model = Before.classOf(VirtReg).getRegister(0);
  const Cells &Whole = partsOf(Model);
  auto [First, IsNew] = FirstName.try_emplace(VirtReg, Program.NumNames);
  if (IsNew)
    Program.NumNames += Whole.size();

  Names Result;
  for (Cell Part : SubIdx ? partsOf(TRI.getSubReg(Model, SubIdx)) : Whole)
    Result.push_back(First->second + (find(Whole, Part) - Whole.begin()));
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
      if (partsOf(Super).back() == Super)
        Voided.push_back(Super);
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
  // No part is smaller than a byte, and no register has more parts than this.
  constexpr int64_t MaxParts = 64;
  auto [Entry, IsNew] = Slots.try_emplace(FrameIndex);
  if (IsNew)
    Entry->second = newCells(
        std::min(MF.getFrameInfo().getObjectSize(FrameIndex), MaxParts));
  return Entry->second;
}

const Cells &Places::partsClobberedBy(const uint32_t *Mask) {
  auto [Entry, IsNew] = Clobbered.try_emplace(Mask);
  if (IsNew)
    for (unsigned Reg : seq(1U, TRI.getNumRegs()))
      if (MachineOperand::clobbersPhysReg(Mask, Reg) &&
          !MF.getRegInfo().isReserved(Reg) && partsOf(Reg).back() == Reg)
        Entry->second.push_back(Reg);
  return Entry->second;
}
