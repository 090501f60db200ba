//===- Mask.h - Small sets as bits ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_MASK_H
#define R0_LIB_REGALLOC_GRAPH_MASK_H

#include "Graph/Cost.h"
#include "llvm/ADT/bit.h"
#include <array>
#include <cassert>
#include <cstdint>

namespace llvm::coloring {

/// A set of colours, or of lanes. A lane is a piece of a register bank that is
/// held by one value at a time; most registers are exactly one lane.
using Mask = uint64_t;
constexpr unsigned MaxLanes = 64;

constexpr Mask bit(unsigned Index) {
  assert(Index < MaxLanes && "neither a colour nor a lane");
  return Mask(1) << Index;
}

template <typename Fn> void forEachBit(Mask Bits, Fn Visit) {
  for (; Bits; Bits &= Bits - 1)
    Visit(unsigned(countr_zero(Bits)));
}

using ColorScores = std::array<Cost, MaxLanes>;

/// The first of \p Choices with the highest score.
inline unsigned highest(const ColorScores &Scores, Mask Choices) {
  unsigned Best = countr_zero(Choices);
  forEachBit(Choices, [&](unsigned C) {
    if (Scores[C] > Scores[Best])
      Best = C;
  });
  return Best;
}

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_MASK_H
