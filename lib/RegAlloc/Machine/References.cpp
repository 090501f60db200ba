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

References::References(const FunctionSlots &Slots,
                       const MachineRegisterInfo &MRI)
    : Starts(MRI.getNumVirtRegs() + 2), VirtualCopies(Slots.Instrs.size()) {
  std::vector<std::pair<unsigned, Reference>> Found;
  Found.reserve(2 * Slots.Instrs.size());
  std::vector<int> Latest(MRI.getNumVirtRegs(), -1);
  for (auto [Number, MI] : enumerate(Slots.Instrs)) {
    if (!MI)
      continue;
    Reference Blank{unsigned(Number)};
    Blank.InStackMap = isStackMap(*MI);
    Blank.InCopy = MI->isCopy() && !MI->isBundled();
    Blank.InImplicitDef = MI->isImplicitDef();
    if (Blank.InCopy) {
      const MachineOperand &To = MI->getOperand(0), &From = MI->getOperand(1);
      VirtualCopies[Number] = To.getReg().isVirtual() &&
                              From.getReg().isVirtual() && !From.isUndef() &&
                              To.getReg() != From.getReg();
    }
    bool ClobbersEarly = false, ReadsUndefined = false;
    for (const MachineOperand &MO : const_mi_bundle_ops(*MI)) {
      if (!MO.isReg())
        continue;
      ClobbersEarly |= MO.isEarlyClobber();
      ReadsUndefined |= MO.isUse() && MO.isUndef();
      if (!MO.getReg().isVirtual() || (MO.isUse() && !MO.readsReg()))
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
      Ref.ClobbersEarly |=
          MO.isDef() && (MO.isEarlyClobber() || MI->isBundled());
      Ref.WritesEarly |=
          MO.isDef() &&
          (MO.isEarlyClobber() || MO.readsReg() || MI->isBundled() ||
           (MO.isTied() && MO.getParent()
                               ->getOperand(MO.getParent()->findTiedOperandIdx(
                                   MO.getOperandNo()))
                               .readsReg()));
    }
    if (ClobbersEarly && ReadsUndefined)
      WithUndefinedInput.push_back(Number);
  }
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  All.resize(Found.size());
  for (const auto &[Index, Ref] : Found)
    All[Starts[Index + 1]++] = Ref;
}
