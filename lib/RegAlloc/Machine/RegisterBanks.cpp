//===- RegisterBanks.cpp - Registers as colours ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/RegisterBanks.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;

Location ClassPalette::colorOf(MCRegister Reg) const {
  const MCPhysReg *Found = find(Registers, Reg);
  return Reg && Found != Registers.end() ? Found - Registers.begin()
                                         : Undecided;
}

Mask ClassPalette::preservedBy(const uint32_t *RegMask) const {
  Mask Preserved = 0;
  forEachBit(Colors, [&](unsigned C) {
    if (!MachineOperand::clobbersPhysReg(RegMask, Registers[C]))
      Preserved |= bit(C);
  });
  return Preserved;
}

RegisterBanks::RegisterBanks(const MachineFunction &MF,
                             const RegisterClassInfo &RCI,
                             const VirtRegMap &VRM)
    : MF(MF), RCI(RCI) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  SmallSetVector<const TargetRegisterClass *, 16> Used;
  for (unsigned I = 0; I != MRI.getNumVirtRegs(); ++I)
    if (Register Reg = Register::index2VirtReg(I);
        !MRI.reg_nodbg_empty(Reg) && !VRM.hasPhys(Reg))
      Used.insert(MRI.getRegClass(Reg));
  for (unsigned I = 0, E = Used.size(); I != E; ++I)
    Used.insert(TRI.getLargestLegalSuperClass(Used[I], MF));

  // The largest class numbers the lanes, so colours follow its order.
  SmallVector<const TargetRegisterClass *, 16> Classes(Used.getArrayRef());
  sort(Classes, [&](auto *X, auto *Y) {
    return std::pair(RCI.getOrder(Y).size(), X->getID()) <
           std::pair(RCI.getOrder(X).size(), Y->getID());
  });
  IntEqClasses Overlapping(Classes.size());
  std::vector<int> FirstUser(TRI.getNumRegUnits(), -1);
  for (auto [I, RC] : enumerate(Classes))
    for (MCPhysReg Reg : RCI.getOrder(RC))
      for (MCRegUnit Unit : TRI.regunits(Reg)) {
        int &First = FirstUser[unsigned(Unit)];
        if (First < 0)
          First = I;
        Overlapping.join(I, First);
      }
  Overlapping.compress();

  PaletteOf.resize(TRI.getNumRegClasses());
  for (unsigned BankId = 0; BankId != Overlapping.getNumClasses(); ++BankId) {
    SmallVector<const TargetRegisterClass *, 16> Members;
    for (auto [I, RC] : enumerate(Classes))
      if (Overlapping[I] == BankId)
        Members.push_back(RC);
    addBank(Members);
  }

  WidestOf = PaletteOf;
  for (const ClassPalette &Own : Palettes) {
    const ClassPalette *Wider =
        PaletteOf[TRI.getLargestLegalSuperClass(Own.Class, MF)->getID()];
    if (Wider && Wider != &Own && Own.Colors &&
        popcount(colorsIn(*Wider, Own.Class)) == popcount(Own.Colors))
      WidestOf[Own.Class->getID()] = Wider;
  }
}

Mask RegisterBanks::colorsIn(const ClassPalette &Registers,
                             const TargetRegisterClass *RC) {
  auto [Known, IsNew] = KnownColors.try_emplace({&Registers, RC});
  if (IsNew)
    for (MCPhysReg Reg : RCI.getOrder(RC))
      if (Location Color = Registers.colorOf(Reg); isColor(Color))
        Known->second |= bit(Color);
  return Known->second;
}

Mask RegisterBanks::accepted(const ClassPalette &Registers, Register Reg,
                             const MachineInstr &MI) {
  const TargetRegisterClass *Own = MF.getRegInfo().getRegClass(Reg);
  if (Own == Registers.Class)
    return Registers.Colors;
  const TargetSubtargetInfo &Subtarget = MF.getSubtarget();
  const TargetRegisterClass *Needed = MI.getRegClassConstraintEffectForVReg(
      Reg, Registers.Class, Subtarget.getInstrInfo(),
      Subtarget.getRegisterInfo(), /*ExploreBundle=*/true);
  return colorsIn(Registers, Own) |
         (Needed && Needed->isAllocatable() ? colorsIn(Registers, Needed) : 0);
}

void RegisterBanks::addBank(ArrayRef<const TargetRegisterClass *> Classes) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  const TargetRegisterInfo &TRI = *MRI.getTargetRegisterInfo();
  struct UnitInfo {
    SmallVector<MCPhysReg, 4> Holders;
    Mask Lane = 0;
  };
  SmallMapVector<MCRegUnit, UnitInfo, 64> Info;
  for (const TargetRegisterClass *RC : Classes)
    for (MCPhysReg Reg : RCI.getOrder(RC))
      for (MCRegUnit Unit : TRI.regunits(Reg))
        if (auto &Holders = Info[Unit].Holders; !is_contained(Holders, Reg))
          Holders.push_back(Reg);

  // A unit shares the lane of one that is in every register that it is in.
  unsigned BankId = Banks.size(), NumLanes = 0;
  BankLanes &Bank = Banks.emplace_back();
  for (auto &[Unit, Self] : Info) {
    UnitInfo *Widest = nullptr;
    for (MCRegUnit Sibling : TRI.regunits(Self.Holders.front())) {
      UnitInfo &Other = Info.find(Sibling)->second;
      auto Shared = [&](MCPhysReg R) { return is_contained(Other.Holders, R); };
      if ((!Widest || Other.Holders.size() > Widest->Holders.size()) &&
          all_of(Self.Holders, Shared))
        Widest = &Other;
    }
    if (!Widest->Lane && NumLanes != MaxLanes)
      Widest->Lane = bit(NumLanes++);
    Self.Lane = Widest->Lane;
    Units.push_back({Unit, BankId, Self.Lane});
  }

  Mask Written = 0;
  ArrayRef<uint8_t> Costs = TRI.getRegisterCosts(MF);
  for (const TargetRegisterClass *RC : Classes) {
    ClassPalette &New = Palettes.emplace_back();
    PaletteOf[RC->getID()] = &New;
    New.Class = RC;
    New.BankId = BankId;
    for (MCPhysReg Reg : RCI.getOrder(RC)) {
      Mask Lanes = 0;
      bool Fits = New.Colors != ~Mask(0);
      for (MCRegUnit Unit : TRI.regunits(Reg)) {
        Mask Lane = Info.find(Unit)->second.Lane;
        Lanes |= Lane;
        Fits &= Lane != 0;
      }
      if (!Fits)
        continue;
      unsigned Color = countr_zero(Lanes);
      if (New.Colors & bit(Color))
        Color = bit_width(~New.Colors) - 1;
      unsigned Width = popcount(Lanes);
      New.Width = New.Colors ? std::min(New.Width, Width) : Width;
      New.Simple &= Lanes == bit(Color);
      New.Colors |= bit(Color);
      New.Lanes[Color] = Lanes;
      New.Registers[Color] = Reg;
      New.Short |= Costs[Reg] ? 0 : bit(Color);
      Bank.All |= Lanes;
      if (!RCI.getLastCalleeSavedAlias(Reg) || !(Lanes & ~Bank.CalleeSaved))
        continue;
      Bank.CalleeSaved |= Lanes;
      if (MRI.isPhysRegModified(Reg))
        Written |= Lanes;
    }
    if (New.Short == New.Colors)
      New.Short = 0;
  }
  Bank.Unsaved = Bank.CalleeSaved & ~Written;
}
