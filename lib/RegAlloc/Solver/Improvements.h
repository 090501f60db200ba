//===- Improvements.h - What can be switched off ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_IMPROVEMENTS_H
#define R0_LIB_REGALLOC_SOLVER_IMPROVEMENTS_H

namespace llvm::coloring {

/// Each is a step beyond the textbook algorithm; see docs/allocator.md.
enum class Improvement {
  Fold,
  Pressure,
  Split,
  Costs,
  ExactSearch, ///< Accepted as a switch, and has no effect.
  Recolor,
  CalleeSaved,
  ShrinkWrap,
  Odds,
  Graph,
  Shorten,
  All
};

class Improvements {
public:
  /// \p Disabled has a bit for each Improvement.
  explicit Improvements(unsigned Disabled = 0) : Disabled(Disabled) {}

  bool has(Improvement I) const {
    // The graph is the textbook's own.
    if (I == Improvement::Graph)
      return !(Disabled & 1u << unsigned(I));
    return !(Disabled & (1u << unsigned(I) | 1u << unsigned(Improvement::All)));
  }

private:
  unsigned Disabled;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_IMPROVEMENTS_H
