//===- BlockStates.h - The blocks, as one value sees them -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where each edge's code can go, and which blocks and edges
// the value in hand is live on. A value's marks are its own number, so nothing
// has to be cleared for the next.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_BLOCKSTATES_H
#define R0_LIB_REGALLOC_MACHINE_BLOCKSTATES_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

struct BlockState;

struct Edge {
  BlockState *From;
  SiteId Host;
  Slot At;
};

struct BlockState : FunctionSlots::Block {
  SmallVector<Edge, 2> Entries;
  /// Whether some edge leads here on which no code can go.
  bool HasFixedEntry = false;
  /// Whether an exception or an `asm goto` leads here from within a block.
  bool IsEarlyTarget = false;
  /// Whether only branches lead here, none of them past the prologue or the
  /// epilogue.
  bool IsBranchTarget = false;
  /// Whether a huge switch above leads here, and one plain edge leads on.
  bool IsCase = false;
  /// Whether code is much cheaper here than in some predecessor.
  bool IsColder = false;

  /// For one palette: the colours that are allowed all through the block, and
  /// the most lanes that are needed at once.
  const Palette *KnownFor = nullptr;
  Mask Allowed = 0;
  int Pressure = 0;

  // Each of these names the latest value of which it was true.
  ValueId LiveIn = ~0u, LiveOut = ~0u;
  /// The value leaves by an edge on which no code can go.
  ValueId FixedExit = ~0u;
  /// It leaves for an early target.
  ValueId EarlyExit = ~0u;
  /// The value in hand goes on to more than one successor.
  ValueId Forks = ~0u;
  /// It has a fixed exit, after which code is much dearer or may not go.
  ValueId HotExit = ~0u;
  /// It passes through this case in a span that other cases may share.
  ValueId Bypasses = ~0u;
  /// Spans of the value in hand. First is NoSpan if it began in an earlier
  /// block.
  SpanId First = NoSpan, Last = NoSpan, AtEarlyExit = NoSpan;
};

class BlockStates {
public:
  explicit BlockStates(const MachineModel &M);

  BlockState &at(Slot At) { return Blocks[M.Slots.blockIndexAt(At)]; }
  SiteId site(const BlockState &B) const { return &B - Blocks.data() + 1; }
  Cost weight(const BlockState &B) const { return M.P.Sites[site(B)].Weight; }

  /// Marks the blocks for a value, and returns those that it flows into, in
  /// layout order.
  ArrayRef<BlockState *> markLive(ValueId Id);

private:
  const MachineModel &M;
  /// In layout order.
  std::vector<BlockState> Blocks;
  SmallVector<BlockState *, 32> LiveIns;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_BLOCKSTATES_H
