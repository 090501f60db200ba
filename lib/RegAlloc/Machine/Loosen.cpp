//===- Loosen.cpp - Undoing coalescing where it hurts ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Loosen.h"
#include "Machine/Intervals.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;
using Iterator = MachineBasicBlock::iterator;

/// Operands of one instruction that are to share a new register.
struct Loosener::Part {
  /// The sub-register of the old register that the new one stands for.
  unsigned Index = 0;
  SmallVector<MachineOperand *, 2> Operands;
  const TargetRegisterClass *Class = nullptr;

  bool writes() const {
    return any_of(Operands, std::mem_fn(&MachineOperand::isDef));
  }
};

static bool refersTo(const MachineInstr &MI, Register Reg) {
  return any_of(const_mi_bundle_ops(MI), [&](const MachineOperand &MO) {
    return MO.isReg() && MO.getReg() == Reg;
  });
}

/// Code does not move past these, which may leave the block.
static bool isFence(const MachineInstr &MI) {
  return MI.isPosition() || MI.isCall() || MI.isInlineAsm() ||
         MI.isTerminator() || MI.isBundled();
}

/// Whether \p MI is a copy that has a physical register as the given operand.
static bool isFixedCopy(const MachineInstr &MI, unsigned Operand) {
  return MI.isCopy() && !MI.isBundled() &&
         MI.getOperand(Operand).getReg().isPhysical();
}

/// Where \p Reg can be read on behalf of \p MI.
static Iterator placeBefore(MachineInstr &MI, Register Reg, bool Far) {
  MachineBasicBlock &MBB = *MI.getParent();
  Iterator At = MI.isTerminator() ? MBB.getFirstTerminator() : Iterator(MI);
  while (At != MBB.begin() &&
         (Far ? !isFence(*std::prev(At)) : isFixedCopy(*std::prev(At), 0)) &&
         !std::prev(At)->definesRegister(Reg, /*TRI=*/nullptr))
    --At;
  return At;
}

/// Where \p Reg can be written on behalf of \p MI.
static Iterator placeAfter(MachineInstr &MI, Register Reg, bool Far) {
  Iterator At = std::next(Iterator(MI));
  while (At != MI.getParent()->end() &&
         (Far ? !isFence(*At) : isFixedCopy(*At, 1)) &&
         (At->isDebugInstr() || !refersTo(*At, Reg)))
    ++At;
  return At;
}

/// The labels of an `asm goto` that its result in \p Reg is carried to.
static SmallVector<MachineBasicBlock *>
labelsReached(const Analyses &F, MachineInstr &MI, Register Reg) {
  SmallVector<MachineBasicBlock *> Labels;
  if (MI.getOpcode() == TargetOpcode::INLINEASM_BR)
    for (MachineBasicBlock *Next : MI.getParent()->successors())
      if (Next->isInlineAsmBrIndirectTarget() &&
          F.LIS.isLiveInToMBB(F.LIS.getInterval(Reg), Next))
        Labels.push_back(Next);
  return Labels;
}

/// The largest class that suits the operands, and can be copied to and from
/// \p Own, which is that of the registers that they name now.
static const TargetRegisterClass *
loosestClass(const Analyses &F, const TargetRegisterClass *Own, unsigned Index,
             ArrayRef<MachineOperand *> Operands) {
  auto Narrow = [&](const TargetRegisterClass *RC) {
    for (const MachineOperand *MO : Operands) {
      const MachineInstr &MI = *MO->getParent();
      if (!RC)
        break;
      if (MO->getSubReg() != Index)
        RC = MI.getRegClassConstraintEffect(MO->getOperandNo(), RC, &F.TII,
                                            &F.TRI);
      else if (const TargetRegisterClass *Needed =
                   MI.getRegClassConstraint(MO->getOperandNo(), &F.TII, &F.TRI))
        RC = F.TRI.getCommonSubClass(RC, Needed);
    }
    return RC ? F.TRI.getAllocatableClass(RC) : nullptr;
  };
  // Instruction selection gave an operand its own class, with a copy.
  for (const MachineOperand *MO : Operands)
    if (const TargetRegisterClass *Asked =
            MO->getParent()->getRegClassConstraint(MO->getOperandNo(), &F.TII,
                                                   &F.TRI);
        Asked && MO->getSubReg() == Index && Asked->hasSubClass(Own))
      return Narrow(Asked);
  Own = F.TRI.getAllocatableClass(Own);
  return Own ? Narrow(F.TRI.getLargestLegalSuperClass(Own, F.MF)) : nullptr;
}

/// \p KeepsRest says whether the rest of \p Reg holds anything when this part
/// is written back.
void Loosener::separate(MachineInstr &MI, Register Reg, const Part &Own,
                        bool KeepsRest) {
  Register New = F.MRI.createVirtualRegister(Own.Class);
  bool Reads = false;
  for (MachineOperand *MO : Own.Operands) {
    Reads |= MO->isUse() && !MO->isUndef();
    MO->setReg(New);
    if (Own.Index)
      MO->setSubReg(0);
    if (MO->isDef()) {
      MO->setIsUndef(false);
      MO->setIsDead(false);
    }
  }
  bool Far = MI.isCopy();
  auto AddCopy = [&](MachineBasicBlock *MBB, Iterator At) {
    MachineInstrBuilder Copy =
        BuildMI(*MBB, At, DebugLoc(), F.TII.get(TargetOpcode::COPY));
    F.LIS.InsertMachineInstrInMaps(*Copy);
    if (Far)
      Farthest.insert(Copy);
    return Copy;
  };
  if (Reads)
    AddCopy(MI.getParent(), placeBefore(MI, Reg, Far))
        .addDef(New)
        .addReg(Reg, 0, Own.Index);
  auto WriteBack = [&](MachineBasicBlock *MBB, Iterator At) {
    AddCopy(MBB, At)
        .addDef(Reg, getUndefRegState(Own.Index && !KeepsRest), Own.Index)
        .addReg(New);
  };
  if (Own.writes()) {
    WriteBack(MI.getParent(), placeAfter(MI, Reg, Far));
    for (MachineBasicBlock *Label : labelsReached(F, MI, Reg))
      WriteBack(Label, Label->SkipPHIsAndLabels(Label->begin()));
  }
  F.LIS.createAndComputeVirtRegInterval(New);
}

bool Loosener::loosen(MachineInstr &MI, Register Reg, Ties Policy) {
  SmallVector<MachineOperand *, 4> Named;
  for (MachineOperand &MO : MI.operands())
    if (MO.isReg() && MO.getReg() == Reg)
      Named.push_back(&MO);
  auto Has = [&](auto Test) {
    return any_of(Named, [&](const MachineOperand *MO) { return Test(*MO); });
  };
  // A result that leaves the block needs a place on each edge for its copy.
  if (Has([](auto &MO) { return MO.isDef(); }) &&
      (MI.isTerminator() || MI.isCall() ||
       any_of(labelsReached(F, MI, Reg), [](MachineBasicBlock *Label) {
         return Label->pred_size() != 1;
       })))
    return false;
  bool ReadsWhole =
      Has([](auto &MO) { return MO.readsReg() && !MO.getSubReg(); });

  // An input shares with one that includes it, or with a result that is tied to
  // the same part. Otherwise inputs and results go their own ways.
  SmallMapVector<std::pair<unsigned, unsigned>, Part, 4> Parts;
  for (MachineOperand *MO : Named) {
    unsigned Index =
        MO->isUse() && !MO->isTied() && ReadsWhole ? 0 : MO->getSubReg();
    bool WithResult = MO->isDef() || MO->isTied() ||
                      (Policy == Ties::Share && Has([&](auto &Other) {
                         return Other.isTied() && Other.getSubReg() == Index;
                       }));
    Part &Own = Parts[{Index, WithResult}];
    Own.Index = Index;
    Own.Operands.push_back(MO);
  }

  const TargetRegisterClass *RC = F.MRI.getRegClass(Reg);
  bool Gains = false;
  LaneBitmask Written;
  for (Part &Own : make_second_range(Parts)) {
    const TargetRegisterClass *Now =
        Own.Index ? F.TRI.getSubRegisterClass(RC, Own.Index) : RC;
    Own.Class = Now ? loosestClass(F, Now, Own.Index, Own.Operands) : nullptr;
    LaneBitmask Lanes = Own.writes() ? F.TRI.getSubRegIndexLaneMask(Own.Index)
                                     : LaneBitmask::getNone();
    if (!Own.Class || (Written & Lanes).any())
      return false;
    Written |= Lanes;
    Gains |= Own.Index || F.RCI.getNumAllocatableRegs(Own.Class) >
                              F.RCI.getNumAllocatableRegs(RC);
  }
  // A plain input that needs a narrower class holds its tied twin back.
  if (Policy == Ties::Separate && Parts.size() == 2)
    Gains |= Parts.front().second.Class != Parts.back().second.Class;
  if (!Gains)
    return false;

  bool StartsAfresh = Has([](auto &MO) { return MO.isDef() && MO.isUndef(); });
  // Each part is written back ahead of those before it.
  unsigned WritesLeft =
      count_if(make_second_range(Parts), std::mem_fn(&Part::writes));
  for (const Part &Own : make_second_range(Parts)) {
    WritesLeft -= Own.writes();
    separate(MI, Reg, Own, /*KeepsRest=*/WritesLeft || !StartsAfresh);
  }
  F.MRI.clearKillFlags(Reg);
  recomputeInterval(F, Reg);
  return true;
}

/// Whether one value of \p Reg lasts from before \p MI until after it.
static bool isLiveAcross(const Analyses &F, const MachineInstr &MI,
                         MCRegister Reg) {
  SlotIndex Index = F.LIS.getInstructionIndex(MI);
  return all_of(F.TRI.regunits(Reg), [&](MCRegUnit Unit) {
    const LiveRange::Segment *S =
        F.LIS.getRegUnit(Unit).getSegmentContaining(Index);
    return S && S->end > Index.getDeadSlot();
  });
}

/// Keeps \p Reg in a virtual register from before \p MI until it is read.
static void evacuate(const Analyses &F, MachineInstr &MI, MCRegister Reg) {
  MachineBasicBlock &MBB = *MI.getParent();
  const MCInstrDesc &Copy = F.TII.get(TargetOpcode::COPY);
  Iterator Reader = std::next(Iterator(MI));
  while (!Reader->isTerminator() &&
         (Reader->isDebugInstr() || !Reader->readsRegister(Reg, &F.TRI)))
    ++Reader;
  // Targets can spill the minimal class, since prologues save by it.
  Register Saved = F.MRI.createVirtualRegister(
      F.TRI.getLargestLegalSuperClass(F.TRI.getMinimalPhysRegClass(Reg), F.MF));
  F.VRM.grow();
  SlotIndex Out = F.LIS.InsertMachineInstrInMaps(
      *BuildMI(MBB, MI, DebugLoc(), Copy, Saved).addReg(Reg));
  SlotIndex Back = F.LIS.InsertMachineInstrInMaps(
      *BuildMI(MBB, Reader, DebugLoc(), Copy, Reg).addReg(Saved));
  F.LIS.createAndComputeVirtRegInterval(Saved);
  // These cannot be computed again: that would lose the function's arguments.
  for (MCRegUnit Unit : F.TRI.regunits(Reg)) {
    LiveRange &Range = F.LIS.getRegUnit(Unit);
    SlotIndex End = Range.getSegmentContaining(Out)->end;
    Range.removeSegment(Out.getRegSlot(), End);
    Range.addSegment(
        {Back.getRegSlot(), End,
         Range.getNextValue(Back.getRegSlot(), F.LIS.getVNInfoAllocator())});
  }
}

bool Loosener::evacuateFixedRegisters(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  if (MI.isTerminator() || MI.getOpcode() == TargetOpcode::INLINEASM_BR)
    return false;
  Iterator After = std::next(Iterator(MI));
  bool Changed = false;
  for (const MachineInstr &Reader : make_range(After, MBB.end()))
    for (const MachineOperand &MO : Reader.all_uses())
      if (Register Reg = MO.getReg();
          Reg.isPhysical() && !MO.isDebug() && F.MRI.isAllocatable(Reg) &&
          !MI.readsRegister(Reg, &F.TRI) && isLiveAcross(F, MI, Reg) &&
          F.TRI.getMinimalPhysRegClass(Reg)->isAllocatable()) {
        evacuate(F, MI, Reg);
        Changed = true;
      }
  return Changed;
}

bool Loosener::loosen(MachineInstr &MI) {
  if (MI.isBundled())
    return false;
  if (Farthest.contains(&MI))
    return evacuateFixedRegisters(MI);
  SmallSetVector<Register, 8> Registers;
  for (const MachineOperand &MO : MI.operands())
    if (MO.isReg() && MO.getReg().isVirtual())
      Registers.insert(MO.getReg());
  auto LoosenAll = [&](Ties Policy) {
    return count_if(Registers,
                    [&](Register Reg) { return loosen(MI, Reg, Policy); });
  };
  // Separating a tie comes last, since it takes one more register.
  return LoosenAll(Ties::Share) || evacuateFixedRegisters(MI) ||
         LoosenAll(Ties::Separate);
}
