//===- FunctionSlots.cpp - A function as a line of slots ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/FunctionSlots.h"

using namespace llvm;
using namespace llvm::coloring;

/// The instruction before the terminators that can leave the block, if any.
static const MachineInstr *findEarlyExit(const MachineBasicBlock &MBB) {
  if (MBB.mayHaveInlineAsmBr())
    for (const MachineInstr &MI : reverse(MBB))
      if (MI.getOpcode() == TargetOpcode::INLINEASM_BR)
        return &MI;
  // A funclet that ends here reaches the next handler by returning.
  if (!MBB.hasEHPadSuccessor() || MBB.isEHScopeReturnBlock())
    return nullptr;
  // Only a call between labels is covered by the exception table, though code
  // that was written by hand may have none.
  const MachineInstr *Last = nullptr, *Labelled = nullptr;
  for (const MachineInstr &MI : MBB) {
    if ((MI.isCall() || MI.isInlineAsm()) && !MI.isTerminator())
      Last = &MI;
    else if (MI.isEHLabel())
      Labelled = Last;
  }
  return Labelled ? Labelled : Last;
}

/// Whether \p MI only jumps. MIPS's branch, for one, may also overwrite $at.
static bool isPlainBranch(const MachineInstr &MI) {
  return MI.isUnconditionalBranch() &&
         none_of(MI.operands(), [](const MachineOperand &MO) {
           return MO.isRegMask() ||
                  (MO.isReg() && (MO.isDef() || MO.getReg().isVirtual()));
         });
}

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
    const MachineInstr *EarlyExit = findEarlyExit(MBB);
    for (MachineInstr &MI : MBB) {
      if (MI.isDebugOrPseudoInstr())
        continue;
      if (MI.isTerminator()) {
        B.Tail = B.Tail ? B.Tail : size() + UseSlot;
        B.PlainTerminators &= isPlainBranch(MI);
      } else if (&MI == EarlyExit) {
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
