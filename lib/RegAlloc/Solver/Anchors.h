//===- Anchors.h - The spans that need a register ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An anchor is a reference, together with the spans that fixed links tie to it:
// those that it must come from in its register, and those that it must flow
// into before it can be stored. Most are a single span.
//
// Every other span can be in memory. So a problem has a solution exactly if
// each anchor can be given one register, or be folded, with no two in conflict.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_ANCHORS_H
#define R0_LIB_REGALLOC_SOLVER_ANCHORS_H

#include "Solver/Problem.h"

namespace llvm::coloring {

using AnchorId = unsigned;
constexpr AnchorId NoAnchor = ~0u;

class Anchors {
public:
  explicit Anchors(const Problem &P);

  unsigned size() const { return Members.size(); }

  /// NoAnchor for a span that can always be in memory.
  AnchorId of(SpanId S) const { return AnchorOf[S]; }
  ArrayRef<SpanId> spans(AnchorId Id) const { return Members[Id]; }

  /// \p Start, and every anchor that a chain of shared instructions joins to
  /// it. No anchor outside them can be in the way of one inside.
  SmallVector<AnchorId> cluster(AnchorId Start) const;

private:
  void addAnchors(const LiveValue &V);

  const Problem &P;
  std::vector<AnchorId> AnchorOf;
  std::vector<SmallVector<SpanId, 2>> Members;
  /// By instruction: the anchors that overlap it or the gap after it.
  std::vector<SmallVector<AnchorId, 4>> ByInstr;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_ANCHORS_H
