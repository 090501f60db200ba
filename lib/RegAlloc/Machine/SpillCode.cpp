//===- SpillCode.cpp - Moves that a target builds -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/SpillCode.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;
using namespace llvm::coloring;

void SpillCode::copy(MachineBasicBlock &MBB, Iterator At, Register To,
                     Register From, LaneBitmask Live) {
  const MCInstrDesc &Copy = F.TII.get(TargetOpcode::COPY);
  LaneBitmask Whole = F.MRI.getMaxLaneMaskForVReg(From);
  SmallVector<unsigned> Parts;
  if ((Whole & ~Live).none() || (Whole & Live).none() ||
      !F.TRI.getCoveringSubRegIndexes(F.MRI, F.MRI.getRegClass(From),
                                      Whole & Live, Parts)) {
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
  F.TII.reMaterialize(MBB, At, To, 0, Original, F.TRI);
  MachineInstr &New = *std::prev(At);
  New.setDebugLoc(Loc);
  New.clearRegisterDeads(To);
  if (To.isPhysical())
    New.addRegisterDefined(To, &F.TRI);
}

bool SpillCode::askTarget(MachineBasicBlock &MBB, Iterator At, Access Kind,
                          Register Reg, const TargetRegisterClass *RC,
                          int StackSlot) {
  MachineInstrSpan Inserted(At, &MBB);
  if (Kind == Access::Store)
    F.TII.storeRegToStackSlot(MBB, At, Reg, /*isKill=*/false, StackSlot, RC,
                              &F.TRI, Register());
  else
    F.TII.loadRegFromStackSlot(MBB, At, Reg, StackSlot, RC, &F.TRI, Register());
  auto IsNeeded = [&](const MachineOperand &MO) {
    Register Written = MO.getReg();
    return Written.isPhysical() && !F.TRI.regsOverlap(Written, Reg) &&
           !F.MRI.isReserved(Written) &&
           MBB.computeRegisterLiveness(&F.TRI, Written, At, MBB.size()) ==
               MachineBasicBlock::LQR_Live;
  };
  if (Inserted.begin() != At &&
      std::none_of(Inserted.begin(), At, [&](const MachineInstr &MI) {
        return MI.isPHI() || any_of(MI.all_defs(), IsNeeded);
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

bool SpillCode::accessDirectly(MachineBasicBlock &MBB, Iterator At, Access Kind,
                               Register Reg, const TargetRegisterClass *RC,
                               int StackSlot) {
  return askTarget(MBB, At, Kind, Reg, RC, StackSlot) ||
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

void SpillCode::constrain(Register Reg) {
  const TargetRegisterClass *RC = F.MRI.getRegClass(Reg);
  for (const MachineOperand &MO : F.MRI.reg_nodbg_operands(Reg))
    if (const TargetRegisterClass *Narrower =
            MO.getParent()->getRegClassConstraintEffect(MO.getOperandNo(), RC,
                                                        &F.TII, &F.TRI);
        Narrower && Narrower->isAllocatable())
      RC = Narrower;
  F.MRI.setRegClass(Reg, RC);
}
