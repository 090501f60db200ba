//===- Blocks.h - A run's code, as expressions ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_MACHINE_SUGGEST_BLOCKS_H
#define R0_TOOLS_MACHINE_SUGGEST_BLOCKS_H

#include "Machine.h"
#include "llvm/ADT/StringSet.h"

namespace r0::machine {

/// In the trees here, every leaf but a number is a Node::B. Its Value is the
/// index of the step that computes it, or is negative if none in the block
/// does.
struct Step {
  /// None if no operation could do this instruction's work.
  std::optional<Tree> Computes;
  /// The one step that reads its result, if no other instruction anywhere does
  /// and the two could be made one.
  std::optional<unsigned> User;
  /// For an access to a global array: the same, were the array's whole address
  /// in a register; and the instructions that this would add to the block.
  std::optional<Tree> Indexes;
  unsigned IndexingCost = 0;
};

struct Block {
  std::vector<Step> Steps;
  uint64_t Runs;
  bool IsLibrary;
};

/// The blocks that \p M has run. It must have been counting.
std::vector<Block> findBlocks(const sim::Machine &M,
                              const llvm::StringSet<> &LibraryFunctions);

} // namespace r0::machine

#endif // R0_TOOLS_MACHINE_SUGGEST_BLOCKS_H
