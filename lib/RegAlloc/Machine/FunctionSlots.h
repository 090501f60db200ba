//===- FunctionSlots.h - A function as a line of slots ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Numbers the instructions densely, in layout order. Each block also has an
// imaginary instruction at either end, which gives code on its edges a place.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_FUNCTIONSLOTS_H
#define R0_LIB_REGALLOC_MACHINE_FUNCTIONSLOTS_H

#include "Solver/Problem.h"
#include "llvm/CodeGen/SlotIndexes.h"

namespace llvm::coloring {

class FunctionSlots {
public:
  struct Block {
    MachineBasicBlock *MBB;
    Slot Begin, End;
    /// The last place for code: just before the terminators.
    Slot Tail;
    /// The last place for code that has to run before an exception or an
    /// `asm goto` leaves the block.
    Slot EarlyTail;
    /// Whether code before the terminators is as good as code after them.
    bool PlainTerminators;
  };

  FunctionSlots(MachineFunction &MF, const SlotIndexes &Indexes);

  Slot size() const { return Instrs.size() * SlotsPerInstr; }

  /// The position of \p MBB in the layout.
  unsigned blockIndex(const MachineBasicBlock *MBB) const {
    return IndexOfBlock[MBB->getNumber()];
  }
  const Block &block(const MachineBasicBlock *MBB) const {
    return Blocks[blockIndex(MBB)];
  }
  /// The position in the layout of the block that holds \p S.
  unsigned blockIndexAt(Slot S) const {
    return BlockOfInstr[S / SlotsPerInstr];
  }
  const Block &blockAt(Slot S) const { return Blocks[blockIndexAt(S)]; }

  /// These two hold only until an instruction is inserted.
  unsigned number(SlotIndex Index) const {
    return Numbers[Zero.distance(Index) / IndexStep];
  }
  std::pair<Slot, Slot> range(SlotIndex Start, SlotIndex End) const;

  /// The instruction before which code for slot \p At goes.
  MachineBasicBlock::iterator insertionPoint(Slot At) const;

  /// Null for the imaginary ones.
  std::vector<MachineInstr *> Instrs;

private:
  /// SlotIndexes spaces its entries by at least this much.
  static constexpr unsigned IndexStep = 4;

  SlotIndex Zero;
  std::vector<Block> Blocks;
  std::vector<unsigned> IndexOfBlock, BlockOfInstr, Numbers;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_FUNCTIONSLOTS_H
