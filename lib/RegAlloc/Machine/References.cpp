//===- References.cpp - Who reads and writes each register ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/References.h"
#include "llvm/CodeGen/StackMaps.h"
#include "llvm/IR/Statepoint.h"

using namespace llvm;
using namespace llvm::coloring;

static bool isStackMap(const MachineInstr &MI) {
  return is_contained({TargetOpcode::STATEPOINT, TargetOpcode::STACKMAP,
                       TargetOpcode::PATCHPOINT},
                      MI.getOpcode());
}

static bool isDeoptState(const MachineOperand &MO) {
  if (MO.getParent()->getOpcode() != TargetOpcode::STATEPOINT)
    return false;
  StatepointOpers Statepoint(MO.getParent());
  return !(Statepoint.getFlags() & uint64_t(StatepointFlags::DeoptLiveIn)) &&
         MO.getOperandNo() >= Statepoint.getNumDeoptArgsIdx() &&
         MO.getOperandNo() < Statepoint.getNumGCPtrIdx();
}

References::References(const MachineModel &M)
    : Starts(M.MRI.getNumVirtRegs() + 2) {
  std::vector<std::pair<unsigned, Reference>> Found;
  Found.reserve(2 * M.Slots.Instrs.size());
  std::vector<int> Latest(M.MRI.getNumVirtRegs(), -1);
  for (auto [Number, MI] : enumerate(M.Slots.Instrs)) {
    if (!MI)
      continue;
    Reference Blank{unsigned(Number)};
    Blank.InStackMap = isStackMap(*MI);
    Blank.InCopy = MI->isCopy() && !MI->isBundled();
    Blank.InImplicitDef = MI->isImplicitDef();
    for (const MachineOperand &MO : const_mi_bundle_ops(*MI)) {
      if (!MO.isReg() || !MO.getReg().isVirtual() ||
          (MO.isUse() && !MO.readsReg()))
        continue;
      unsigned Index = MO.getReg().virtRegIndex();
      if (Latest[Index] < 0 || Found[Latest[Index]].second.Instr != Number) {
        Latest[Index] = Found.size();
        Found.push_back({Index, Blank});
        ++Starts[Index + 2];
      }
      Reference &Ref = Found[Latest[Index]].second;
      Ref.Reads |= MO.readsReg();
      Ref.Writes |= MO.isDef();
      Ref.ReadsLate |= MO.isUse() && isDeoptState(MO);
      Ref.WritesEarly |=
          MO.isDef() &&
          (MO.isEarlyClobber() || MO.readsReg() || MI->isBundled() ||
           (MO.isTied() && MO.getParent()
                               ->getOperand(MO.getParent()->findTiedOperandIdx(
                                   MO.getOperandNo()))
                               .readsReg()));
    }
  }
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  All.resize(Found.size());
  for (const auto &[Index, Ref] : Found)
    All[Starts[Index + 1]++] = Ref;
}

MachineInstr *coloring::findRemat(const MachineModel &M, Register Reg,
                                  ArrayRef<Reference> Refs) {
  MachineInstr *Def = nullptr;
  for (const Reference &Ref : Refs) {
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
  auto IsMovable = [&](const MachineOperand &MO) {
    if (!MO.isReg() || !MO.getReg())
      return true;
    if (MO.getReg().isVirtual())
      return MO.getReg() == Reg && MO.getOperandNo() == 0;
    return MO.isDef() ? MO.isDead() : M.MRI.isConstantPhysReg(MO.getReg());
  };
  return Def && all_of(Def->operands(), IsMovable) ? Def : nullptr;
}
