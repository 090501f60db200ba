//===- R0SRegHeights.cpp - How far ssp is above its frame's base ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0SRegHeights.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/MachineFunction.h"

using namespace llvm;

static int getMove(const MachineInstr &MI) {
  return MI.getOpcode() == R0::SSP_MOVE ? MI.getOperand(2).getImm() : 0;
}

void llvm::forEachSRegHeight(MachineFunction &MF,
                             function_ref<void(MachineInstr &, int)> Visit) {
  // Paths disagree only once tails that never return are merged, such as two
  // calls to abort. Nothing is addressed by then, and the larger is the bound.
  std::vector<int> EntryHeights(MF.getNumBlockIDs());
  for (MachineBasicBlock *MBB : ReversePostOrderTraversal(&MF)) {
    int Height = EntryHeights[MBB->getNumber()];
    for (const MachineInstr &MI : *MBB)
      Height += getMove(MI);
    for (MachineBasicBlock *Next : MBB->successors()) {
      int &Entry = EntryHeights[Next->getNumber()];
      Entry = std::max(Entry, Height);
    }
  }

  for (MachineBasicBlock &MBB : MF) {
    int Height = EntryHeights[MBB.getNumber()];
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      int Move = getMove(MI);
      Visit(MI, Height);
      Height += Move;
    }
  }
}
