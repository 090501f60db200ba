//===- Intervals.cpp - Liveness of code that has changed ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Intervals.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;

LaneBitmask coloring::liveLanes(const LiveInterval &Value, SlotIndex Index) {
  if (!Value.hasSubRanges())
    return LaneBitmask::getAll();
  LaneBitmask Live;
  for (const LiveInterval::SubRange &Part : Value.subranges())
    if (Part.liveAt(Index))
      Live |= Part.LaneMask;
  return Live;
}

/// LLVM may take a part for undefined on entry to a block that reads it and
/// then discards it, if another read was looked at first. Asked of that read
/// alone, it answers rightly.
static void addMissedReads(const Analyses &F, LiveInterval &Value,
                           LiveInterval::SubRange &Part) {
  SmallVector<SlotIndex> Discards;
  Value.computeSubRangeUndefs(Discards, Part.LaneMask, F.MRI,
                              *F.LIS.getSlotIndexes());
  SmallPtrSet<const MachineBasicBlock *, 8> Blocks;
  for (SlotIndex Index : Discards)
    Blocks.insert(F.LIS.getMBBFromIndex(Index));
  for (const MachineOperand &MO : F.MRI.use_nodbg_operands(Value.reg())) {
    const MachineInstr &MI = *MO.getParent();
    if (!MO.readsReg() || !Blocks.contains(MI.getParent()) ||
        (F.TRI.getSubRegIndexLaneMask(MO.getSubReg()) & Part.LaneMask).none())
      continue;
    bool IsEarly =
        MO.isTied() && MI.getOperand(MI.findTiedOperandIdx(MO.getOperandNo()))
                           .isEarlyClobber();
    if (SlotIndex Index = F.LIS.getInstructionIndex(MI); !Part.liveAt(Index))
      F.LIS.extendToIndices(Part, Index.getRegSlot(IsEarly), Discards);
  }
}

LiveInterval &coloring::computeInterval(const Analyses &F, Register Reg) {
  if (F.LIS.hasInterval(Reg))
    F.LIS.removeInterval(Reg);
  LiveInterval &Value = F.LIS.createAndComputeVirtRegInterval(Reg);
  for (LiveInterval::SubRange &Part : Value.subranges())
    addMissedReads(F, Value, Part);
  return Value;
}

SmallVector<Register, 2> coloring::recomputeInterval(const Analyses &F,
                                                     Register Reg) {
  SmallVector<LiveInterval *> Components;
  F.LIS.splitSeparateComponents(computeInterval(F, Reg), Components);
  F.VRM.grow();
  SmallVector<Register, 2> All{Reg};
  for (const LiveInterval *Component : Components) {
    All.push_back(Component->reg());
    F.VRM.setIsSplitFromReg(All.back(), F.VRM.getOriginal(Reg));
    if (F.VRM.hasPhys(Reg))
      F.VRM.assignVirt2Phys(All.back(), F.VRM.getPhys(Reg));
  }
  return All;
}
