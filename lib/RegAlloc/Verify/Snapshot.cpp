//===- Snapshot.cpp - A function as it was before allocation --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Snapshot.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::coloring;

SmallVector<int, 1> coloring::spillSlotsOf(const MachineInstr &MI) {
  const MachineFrameInfo &Frame = MI.getMF()->getFrameInfo();
  SmallVector<int, 1> Slots;
  for (const MachineOperand &MO : MI.operands())
    if (MO.isFI() && Frame.isSpillSlotObjectIndex(MO.getIndex()))
      Slots.push_back(MO.getIndex());
  return Slots;
}

bool coloring::isSpillOrReload(const MachineInstr &MI) {
  bool Reads = false, Writes = false;
  for (const MachineOperand &MO : MI.explicit_operands())
    if (MO.isReg() && MO.getReg())
      (MO.isDef() ? Writes : Reads) = true;
  return spillSlotsOf(MI).size() == 1 && Reads != Writes &&
         MI.mayStore() == Reads && MI.mayLoad() == Writes;
}

/// Splitting an edge adds and removes plain jumps, which move no value.
static bool isIgnored(const MachineInstr &MI) {
  return MI.isDebugInstr() || MI.isBundle() ||
         (MI.isUnconditionalBranch() && MI.getNumOperands() == 1);
}

static bool definesOperandZero(const MachineInstr &MI) {
  return MI.getNumOperands() && MI.getOperand(0).isReg() &&
         MI.getOperand(0).isDef();
}

static std::optional<int64_t> constantOf(const MachineInstr &MI,
                                         const TargetInstrInfo &TII) {
  int64_t Value;
  if (definesOperandZero(MI) && !MI.isSubregToReg() &&
      TII.getConstValDefinedInReg(MI, MI.getOperand(0).getReg(), Value))
    return Value;
  // x86 rematerialises these as other instructions, but reports no constant.
  return StringSwitch<std::optional<int64_t>>(TII.getName(MI.getOpcode()))
      .Case("MOV32r1", 1)
      .Case("MOV32r_1", -1)
      .Default(std::nullopt);
}

Snapshot::Snapshot(MachineFunction &MF)
    : MF(MF), TII(*MF.getSubtarget().getInstrInfo()) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  for (unsigned Index : seq(MRI.getNumVirtRegs()))
    Classes.push_back(MRI.getRegClassOrNull(Register::index2VirtReg(Index)));

  for (MachineBasicBlock &MBB : MF) {
    unsigned Begin = Originals.size();
    for (MachineInstr &MI : MBB.instrs())
      if (!isIgnored(MI))
        record(MI);
    Ranges[&MBB] = {Begin, Originals.size() - Begin};
  }
}

void Snapshot::record(MachineInstr &MI) {
  auto IsSafeToMove = [&](bool AcrossStores) {
    return MI.isSafeToMove(nullptr, AcrossStores) ||
           (definesOperandZero(MI) && TII.isTriviallyReMaterializable(MI));
  };
  bool IsRepeatable = IsSafeToMove(true) && definesOperandZero(MI) &&
                      MI.getOperand(0).getReg().isVirtual() &&
                      !MI.readsVirtualRegister(MI.getOperand(0).getReg());
  Originals.push_back({MF.CloneMachineInstr(&MI), &MI, IsSafeToMove(false),
                       IsRepeatable, constantOf(MI, TII)});

  // Tags are uniqued, so every function reuses the same ones.
  LLVMContext &Context = MF.getFunction().getContext();
  unsigned Index = Originals.size() - 1;
  MDNode *Tag = MDNode::get(Context, ConstantAsMetadata::get(ConstantInt::get(
                                         Type::getInt32Ty(Context), Index)));
  IndexOfTag[Tag] = Index;
  MI.setPCSections(MF, Tag);
}

const Original *Snapshot::takeTag(MachineInstr &MI) {
  auto Found = IndexOfTag.find(MI.getPCSections());
  if (Found == IndexOfTag.end())
    return nullptr;
  const Original &Tagged = Originals[Found->second];
  MI.setPCSections(MF, Tagged.Copy->getPCSections());
  return &Tagged;
}

/// Copies and their like, which the two programs run independently.
static bool isNeverPaired(const MachineInstr &MI, const TargetInstrInfo &TII) {
  return MI.isImplicitDef() || TII.isCopyInstr(MI);
}

Pairing Snapshot::identify(MachineInstr &MI) {
  const Original *Tagged = takeTag(MI);
  if (!Tagged) {
    // A target may load a constant another way, so as to spare the flags.
    std::optional<int64_t> Constant = constantOf(MI, TII);
    if (Constant)
      for (const Original &O : Originals)
        if (O.IsRepeatable && O.Constant == Constant)
          return {nullptr, &MI, &O};
    return {nullptr, &MI};
  }
  // A dead instruction is sometimes turned into a KILL rather than erased.
  if (isNeverPaired(*Tagged->Copy, TII) ||
      (MI.isKill() && !Tagged->Copy->isKill()))
    return {nullptr, &MI};

  const Original *Repeats = Tagged->IsRepeatable ? Tagged : nullptr;
  bool IsClone = Repeats && &MI != Tagged->Address && spillSlotsOf(MI).empty();
  return {IsClone ? nullptr : Tagged, &MI, Repeats};
}

/// Whether \p New, which has no tag, may be \p Old with a load folded in or its
/// branch rebuilt.
static bool mayReplace(const MachineInstr &New, const MachineInstr &Old,
                       const TargetInstrInfo &TII) {
  if (isNeverPaired(New, TII) || isNeverPaired(Old, TII) || New.isKill() ||
      isSpillOrReload(New))
    return false;
  if (New.isTerminator() || Old.isTerminator())
    return New.isTerminator() == Old.isTerminator();
  return !Old.canFoldAsLoad() && New.isCall() == Old.isCall() &&
         any_of(Old.all_uses(), [](const MachineOperand &MO) {
           return MO.getReg().isVirtual();
         });
}

std::vector<Pairing> Snapshot::merge(ArrayRef<Original> Before,
                                     ArrayRef<Pairing> After) const {
  std::vector<Pairing> Merged;
  const Original *Next = Before.begin();
  // What the allocator added since the last pair. It goes after the originals
  // that were removed there, as a rematerialisation must follow its original.
  SmallVector<Pairing> Added;

  auto AdvanceTo = [&](const Original *End) {
    auto *Rest = Added.begin();
    for (; Next != End; ++Next) {
      auto *Replacement = std::find_if(Rest, Added.end(), [&](Pairing P) {
        return !P.Repeats && mayReplace(*P.After, *Next->Copy, TII);
      });
      if (Replacement == Added.end()) {
        Merged.push_back({Next});
        continue;
      }
      Merged.insert(Merged.end(), Rest, Replacement);
      Merged.push_back({Next, Replacement->After});
      Rest = std::next(Replacement);
    }
    Merged.insert(Merged.end(), Rest, Added.end());
    Added.clear();
  };

  for (Pairing P : After) {
    if (P.Before && Next <= P.Before && P.Before < Before.end()) {
      AdvanceTo(P.Before);
      Merged.push_back({Next++, P.After});
    } else {
      Added.push_back({nullptr, P.After, P.Repeats});
    }
  }
  AdvanceTo(Before.end());
  return Merged;
}

std::vector<std::vector<Pairing>> Snapshot::pairInstructions() {
  std::vector<std::vector<Pairing>> Blocks(MF.getNumBlockIDs());
  for (MachineBasicBlock &MBB : MF) {
    SmallVector<Pairing> After;
    for (MachineInstr &MI : MBB.instrs())
      if (!isIgnored(MI))
        After.push_back(identify(MI));
    auto [Begin, Size] = Ranges.lookup(&MBB);
    Blocks[MBB.getNumber()] = merge(originals().slice(Begin, Size), After);
  }
  return Blocks;
}
