//===- SpillCode.cpp - Moves that a target builds -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/SpillCode.h"
#include "Compatibility.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;

/// Sub-register indices for \p Lanes. None if that is all of \p Reg, or
/// nothing.
SmallVector<unsigned> SpillCode::partsCovering(Register Reg,
                                               LaneBitmask Lanes) const {
  LaneBitmask Whole = F.MRI.getMaxLaneMaskForVReg(Reg);
  SmallVector<unsigned> Parts;
  if ((Whole & ~Lanes).none() || (Whole & Lanes).none() ||
      !compat::findCoveringParts(F.MRI, Reg, Whole & Lanes, Parts))
    return {};
  return Parts;
}

void SpillCode::defineRest(MachineBasicBlock &MBB, Iterator At, Register Reg,
                           LaneBitmask Live) {
  for (unsigned Part : partsCovering(Reg, ~Live))
    BuildMI(MBB, At, DebugLoc(), F.TII.get(TargetOpcode::IMPLICIT_DEF))
        .addDef(Reg, 0, Part);
}

void SpillCode::copy(MachineBasicBlock &MBB, Iterator At, Register To,
                     Register From, LaneBitmask Live) {
  const MCInstrDesc &Copy = F.TII.get(TargetOpcode::COPY);
  SmallVector<unsigned> Parts = partsCovering(From, Live);
  if (Parts.empty()) {
    BuildMI(MBB, At, DebugLoc(), Copy, To).addReg(From);
    return;
  }
  // As a bundle, VirtRegRewriter orders them for tuples that overlap.
  for (auto [Index, Part] : enumerate(Parts)) {
    MachineInstr *MI =
        BuildMI(MBB, At, DebugLoc(), Copy)
            .addDef(To, Index ? RegState::InternalRead : RegState::Undef, Part)
            .addReg(From, 0, Part);
    if (Index)
      MI->bundleWithPred();
  }
}

void SpillCode::rematerialize(MachineBasicBlock &MBB, Iterator At, Register To,
                              const MachineInstr &Original,
                              const DebugLoc &Loc) {
  compat::rematerialize(MBB, At, To, Original);
  MachineInstr &New = *std::prev(At);
  New.setDebugLoc(Loc);
  New.clearRegisterDeads(To);
  if (To.isPhysical())
    New.addRegisterDefined(To, &F.TRI);
}

bool SpillCode::askTarget(MachineBasicBlock &MBB, Iterator At, Access Kind,
                          Register Reg, const TargetRegisterClass *RC,
                          int StackSlot, bool IsLenient) {
  MachineInstrSpan Inserted(At, &MBB);
  if (Kind == Access::Store)
    compat::store(MBB, At, Reg, RC, StackSlot);
  else
    compat::reload(MBB, At, Reg, RC, StackSlot);
  auto IsHarmed = [&](const MachineOperand &MO) {
    Register Written = MO.getReg();
    return Written.isPhysical() && !F.TRI.regsOverlap(Written, Reg) &&
           !F.MRI.isReserved(Written) &&
           (!IsLenient ||
            MBB.computeRegisterLiveness(&F.TRI, Written, At, MBB.size()) ==
                MachineBasicBlock::LQR_Live);
  };
  auto IsMisfit = [&](const MachineOperand &MO) {
    if (IsLenient || !MO.isReg() || MO.getReg() != Reg || MO.getSubReg())
      return false;
    const TargetRegisterClass *Needed = MO.getParent()->getRegClassConstraint(
        MO.getOperandNo(), &F.TII, &F.TRI);
    return Needed && !F.TRI.getCommonSubClass(RC, Needed);
  };
  if (Inserted.begin() != At &&
      std::none_of(Inserted.begin(), At, [&](const MachineInstr &MI) {
        return MI.isPHI() || any_of(MI.all_defs(), IsHarmed) ||
               any_of(MI.operands(), IsMisfit);
      }))
    return true;
  MBB.erase(Inserted.begin(), At);
  return false;
}

/// Whether registers of both classes are stored alike, and can be copied from
/// one to the other.
static bool areRelated(const TargetRegisterInfo &TRI,
                       const TargetRegisterClass *A,
                       const TargetRegisterClass *B) {
  return B->isAllocatable() && TRI.getSpillSize(*A) == TRI.getSpillSize(*B) &&
         any_of(TRI.regclasses(), [&](const TargetRegisterClass *Both) {
           return Both->hasSubClassEq(A) && Both->hasSubClassEq(B);
         });
}

/// A class whose registers each enclose one of \p RC and overlap no other, and
/// the index of the part.
static std::pair<const TargetRegisterClass *, unsigned>
findEnclosing(const TargetRegisterInfo &TRI, const TargetRegisterClass *RC) {
  for (const TargetRegisterClass *Outer : TRI.regclasses())
    for (unsigned Index = 1; Index != TRI.getNumSubRegIndices(); ++Index)
      if (Outer->isAllocatable() && all_of(*RC, [&](MCPhysReg Reg) {
            MCRegister Whole = TRI.getMatchingSuperReg(Reg, Index, Outer);
            return Whole && equal(TRI.regunits(Whole), TRI.regunits(Reg));
          }))
        return {TRI.getMatchingSuperRegClass(Outer, RC, Index), Index};
  return {};
}

/// M68k's code for a byte overwrites the flags, or in later releases is that
/// for a word.
bool SpillCode::accessEnclosing(MachineBasicBlock &MBB, Iterator At,
                                Access Kind, Register Reg,
                                const TargetRegisterClass *RC, int StackSlot) {
  auto [Outer, Index] = findEnclosing(F.TRI, RC);
  if (!Outer)
    return false;
  MachineFrameInfo &Frame = F.MF.getFrameInfo();
  Frame.setObjectSize(StackSlot, F.TRI.getSpillSize(*Outer));
  Frame.setObjectAlignment(StackSlot, F.TRI.getSpillAlign(*Outer));
  if (Reg.isPhysical())
    return askTarget(MBB, At, Kind,
                     F.TRI.getMatchingSuperReg(Reg, Index, Outer), Outer,
                     StackSlot);
  Register Whole = F.MRI.createVirtualRegister(Outer);
  MachineInstrSpan Inserted(At, &MBB);
  if (!askTarget(MBB, At, Kind, Whole, Outer, StackSlot))
    return false;
  F.VRM.grow();
  if (F.VRM.hasPhys(Reg))
    F.VRM.assignVirt2Phys(
        Whole, F.TRI.getMatchingSuperReg(F.VRM.getPhys(Reg), Index, Outer));
  const MCInstrDesc &Copy = F.TII.get(TargetOpcode::COPY);
  if (Kind == Access::Store)
    BuildMI(MBB, Inserted.begin(), DebugLoc(), Copy)
        .addDef(Whole, RegState::Undef, Index)
        .addReg(Reg);
  // After a store too, so that the two are never live in one register at once.
  BuildMI(MBB, At, DebugLoc(), Copy, Reg).addReg(Whole, 0, Index);
  return true;
}

bool SpillCode::accessDirectly(MachineBasicBlock &MBB, Iterator At, Access Kind,
                               Register Reg, const TargetRegisterClass *RC,
                               int StackSlot) {
  // Which of the first two serves depends on the class alone, so a slot is read
  // as it was written.
  return askTarget(MBB, At, Kind, Reg, RC, StackSlot,
                   /*IsLenient=*/false) ||
         accessEnclosing(MBB, At, Kind, Reg, RC, StackSlot) ||
         askTarget(MBB, At, Kind, Reg, RC, StackSlot) ||
         any_of(F.TRI.regclasses(), [&](const TargetRegisterClass *Wider) {
           return Wider->hasSubClass(RC) && areRelated(F.TRI, RC, Wider) &&
                  askTarget(MBB, At, Kind, Reg, Wider, StackSlot);
         });
}

bool SpillCode::access(MachineBasicBlock &MBB, Iterator At, Access Kind,
                       Register Reg, int StackSlot) {
  const TargetRegisterClass *RC = F.MRI.getRegClass(Reg);
  if (accessDirectly(MBB, At, Kind, Reg, RC, StackSlot))
    return true;
  // Thumb-1, for one, can store only its low registers.
  for (const TargetRegisterClass *Other : F.TRI.regclasses()) {
    if (!areRelated(F.TRI, RC, Other))
      continue;
    Register Scratch = F.MRI.createVirtualRegister(Other);
    MachineInstrSpan Inserted(At, &MBB);
    if (!askTarget(MBB, At, Kind, Scratch, Other, StackSlot))
      continue;
    if (Kind == Access::Store)
      copy(MBB, Inserted.begin(), Scratch, Reg, LaneBitmask::getAll());
    else
      copy(MBB, At, Reg, Scratch, LaneBitmask::getAll());
    return true;
  }
  return false;
}

void SpillCode::constrain(const MachineOperand &MO) {
  const TargetRegisterClass *Narrower =
      MO.getParent()->getRegClassConstraintEffect(
          MO.getOperandNo(), F.MRI.getRegClass(MO.getReg()), &F.TII, &F.TRI);
  if (Narrower && Narrower->isAllocatable())
    F.MRI.setRegClass(MO.getReg(), Narrower);
}

void SpillCode::constrain(Register Reg) {
  for (const MachineOperand &MO : F.MRI.reg_nodbg_operands(Reg))
    constrain(MO);
}
