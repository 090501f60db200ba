//===- Patterns.h - Operations that fit the code ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_MACHINE_SUGGEST_PATTERNS_H
#define R0_TOOLS_MACHINE_SUGGEST_PATTERNS_H

#include "Suggest/Blocks.h"

namespace r0::machine {

/// Every operation that could replace several steps, and what a set of them
/// saves.
class Patterns {
public:
  struct Choice {
    unsigned Pattern;
    bool InLibraries;
  };

  explicit Patterns(std::vector<Block> Blocks);

  const Tree &get(unsigned Pattern) const { return Trees[Pattern]; }
  /// The most promising, judged as if no two of their uses overlapped.
  std::vector<unsigned> findBest(size_t Count) const;
  /// The instructions that the best tiling with these would save.
  uint64_t getSaving(llvm::ArrayRef<Choice> Chosen) const;

private:
  struct Use {
    unsigned Pattern;
    /// The last is the root.
    llvm::SmallVector<unsigned, 4> Steps;
    unsigned Saving;
  };

  void findUses(const Block &B, std::vector<Use> &Found);
  unsigned number(const Tree &Pattern);

  std::vector<Block> Blocks;
  /// For each block, in the order of their roots.
  std::vector<std::vector<Use>> Uses;
  std::vector<Tree> Trees;
  llvm::StringMap<unsigned> Numbers;
};

} // namespace r0::machine

#endif // R0_TOOLS_MACHINE_SUGGEST_PATTERNS_H
