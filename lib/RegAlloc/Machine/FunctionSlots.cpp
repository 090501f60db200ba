//===- FunctionSlots.cpp - A function as a line of slots ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/FunctionSlots.h"

using namespace llvm;
using namespace llvm::coloring;

FunctionSlots::FunctionSlots(MachineFunction &MF, const SlotIndexes &Indexes)
    : Zero(Indexes.getMBBStartIdx(&MF.front())),
      IndexOfBlock(MF.getNumBlockIDs()) {
  auto NumberUpTo = [&](SlotIndex Index) {
    Numbers.resize(Zero.distance(Index) / IndexStep + 1, Instrs.size());
  };
  Blocks.reserve(MF.size());
  Numbers.reserve(Zero.distance(Indexes.getMBBEndIdx(&MF.back())) / IndexStep +
                  1);
  for (auto [Index, MBB] : enumerate(MF)) {
    IndexOfBlock[MBB.getNumber()] = Index;
    Block &B = Blocks.emplace_back(Block{&MBB, size(), 0, 0, 0, true});
    NumberUpTo(Indexes.getMBBStartIdx(&MBB));
    Instrs.push_back(nullptr);
    bool MayThrow = MBB.hasEHPadSuccessor();
    for (MachineInstr &MI : MBB) {
      if (MI.isDebugOrPseudoInstr())
        continue;
      if (MI.isTerminator()) {
        B.Tail = B.Tail ? B.Tail : size() + UseSlot;
        B.PlainTerminators &= MI.isUnconditionalBranch();
      } else if ((MayThrow && MI.isCall()) ||
                 MI.getOpcode() == TargetOpcode::INLINEASM_BR) {
        B.EarlyTail = size() + UseSlot;
      }
      NumberUpTo(Indexes.getInstructionIndex(MI));
      Instrs.push_back(&MI);
    }
    B.Tail = B.Tail ? B.Tail : size() + UseSlot;
    B.EarlyTail = B.EarlyTail ? B.EarlyTail : B.Tail;
    Instrs.push_back(nullptr);
    B.End = size();
    BlockOfInstr.resize(Instrs.size(), Index);
  }
  NumberUpTo(Indexes.getMBBEndIdx(&MF.back()));
}

std::pair<Slot, Slot> FunctionSlots::range(SlotIndex Start,
                                           SlotIndex End) const {
  Slot First = Start.isBlock()          ? GapSlot
               : Start.isEarlyClobber() ? UseSlot
                                        : DefSlot;
  Slot Last = End.isBlock()  ? GapSlot
              : End.isDead() ? SlotsPerInstr
                             : ClobberSlot;
  return {number(Start) * SlotsPerInstr + First,
          number(End) * SlotsPerInstr + Last};
}

MachineBasicBlock::iterator FunctionSlots::insertionPoint(Slot At) const {
  const Block &B = blockAt(At);
  unsigned Number = std::min(At, B.Tail) / SlotsPerInstr;
  if (Number == B.Begin / SlotsPerInstr)
    for (++Number; Instrs[Number] && Instrs[Number]->isPosition();)
      ++Number;
  return Instrs[Number] ? MachineBasicBlock::iterator(Instrs[Number])
                        : B.MBB->end();
}
