//===- Snapshot.cpp - A function as it was before allocation --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snapshot.h"
#include "Compatibility.h"
#include "Trial.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::coloring;

bool coloring::isIgnored(const MachineInstr &MI) {
  return MI.isDebugInstr() || MI.isBundle() ||
         (MI.isUnconditionalBranch() && MI.getNumOperands() == 1);
}

Snapshot::Snapshot(MachineFunction &MF)
    : MF(MF), TII(*MF.getSubtarget().getInstrInfo()),
      FirstSpillSlot(MF.getFrameInfo().getObjectIndexEnd()) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    const TargetRegisterClass *RC = MRI.getRegClassOrNull(Reg);
    Classes.push_back(RC);
    if (RC && !MRI.reg_nodbg_empty(Reg) && ClassesInUse.insert(RC))
      ClassesInUse.insert(
          MRI.getTargetRegisterInfo()->getLargestLegalSuperClass(RC, MF));
  }

  for (MachineBasicBlock &MBB : MF) {
    if (MBB.isEHPad())
      for (const auto &LiveIn : MBB.liveins())
        PadArguments[&MBB].push_back(LiveIn.PhysReg);
    unsigned Begin = Originals.size();
    for (MachineInstr &MI : MBB.instrs())
      if (!isIgnored(MI))
        record(MI);
    Ranges[&MBB] = {Begin, Originals.size() - Begin};
  }
}

/// Has the target rematerialise \p MI where the physical registers that it
/// writes are live. Null if it writes none.
static MachineInstr *rematerialiseHarmlessly(MachineInstr &MI) {
  if (MI.isBundled() || all_of(writesOf(MI), isVirtual))
    return nullptr;
  MachineFunction &MF = *MI.getMF();
  Trial Scratch(MI);
  MachineInstr &Reader = Scratch.addMarker(MI, RegState::Implicit);
  compat::rematerialize(*MI.getParent(), Reader, MI.getOperand(0).getReg(), MI);
  return MF.CloneMachineInstr(Reader.getPrevNode());
}

void Snapshot::record(MachineInstr &MI) {
  bool HasResult = MI.getNumOperands() && isWrite(MI.getOperand(0));
  bool IsTrivial = HasResult && TII.isTriviallyReMaterializable(MI);
  auto IsSafeToMove = [&](bool AcrossStores) {
    return IsTrivial || compat::isSafeToMove(MI, AcrossStores);
  };
  bool IsRepeatable = HasResult && isVirtual(MI.getOperand(0)) &&
                      IsSafeToMove(true) &&
                      !MI.readsVirtualRegister(MI.getOperand(0).getReg());
  MachineInstr *Copy = MF.CloneMachineInstr(&MI);
  MachineInstr *Harmless =
      IsTrivial && IsRepeatable ? rematerialiseHarmlessly(MI) : nullptr;
  Originals.push_back({Copy, Harmless ? Harmless : Copy, &MI,
                       IsSafeToMove(false), IsRepeatable});

  // Tags are uniqued, so every function reuses the same ones.
  LLVMContext &Context = MF.getFunction().getContext();
  unsigned Index = Originals.size() - 1;
  MDNode *Tag = MDNode::get(Context, ConstantAsMetadata::get(ConstantInt::get(
                                         Type::getInt32Ty(Context), Index)));
  IndexOfTag[Tag] = Index;
  MI.setPCSections(MF, Tag);
}

const Original *Snapshot::takeTag(MachineInstr &MI) const {
  auto Found = IndexOfTag.find(MI.getPCSections());
  if (Found == IndexOfTag.end())
    return nullptr;
  const Original &Tagged = Originals[Found->second];
  MI.setPCSections(MF, Tagged.Copy->getPCSections());
  return &Tagged;
}

SmallVector<int, 1> Snapshot::spillSlotsOf(const MachineInstr &MI) const {
  SmallVector<int, 1> Slots;
  for (const MachineOperand &MO : MI.operands())
    if (isSpillSlot(MO))
      Slots.push_back(MO.getIndex());
  return Slots;
}

bool Snapshot::isSpillOrReload(const MachineInstr &MI) const {
  bool Reads = false, Writes = false;
  for (const MachineOperand &MO : MI.explicit_operands())
    if (MO.isReg() && MO.getReg())
      (MO.isDef() ? Writes : Reads) = true;
  return spillSlotsOf(MI).size() == 1 && Reads != Writes &&
         MI.mayStore() == Reads && MI.mayLoad() == Writes;
}

std::optional<DestSourcePair> Snapshot::asCopy(const MachineInstr &MI) const {
  std::optional<DestSourcePair> Copy = TII.isCopyInstr(MI);
  if (!Copy || MI.isCopy())
    return Copy;
  // A target's own move may be conditional, or set flags.
  bool DoesMore = !Copy->Source->isReg() || TII.isPredicated(MI) ||
                  any_of(writesOf(MI), [&](const MachineOperand &MO) {
                    return &MO != Copy->Destination &&
                           (!MO.isImplicit() ||
                            MI.getDesc().hasImplicitDefOfPhysReg(MO.getReg()));
                  });
  return DoesMore ? std::nullopt : Copy;
}
