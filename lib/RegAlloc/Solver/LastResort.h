//===- LastResort.h - Registers for a stuck instruction ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Solves one cluster of anchors as if every other span were in memory, which it
// can be. The search is complete: if it finds nothing, no allocator could
// satisfy these instructions as they stand.
//
//     %a = "q", %b = "r", %c = "q"            on i386, with eax and ebx taken
//
//     greedily:  %a = ecx, %b = edx, %c stuck
//     here:      %a = ecx, %b = esi, %c = edx
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_LASTRESORT_H
#define R0_LIB_REGALLOC_SOLVER_LASTRESORT_H

#include "Graph/Packing.h"
#include "Solver/Anchors.h"
#include "Solver/Phases.h"

namespace llvm::coloring {

class ClusterSearch {
public:
  /// \p Undefined lists undefined inputs that are to be given a colour too.
  ClusterSearch(Assignment &A, const Anchors &All, ArrayRef<AnchorId> Cluster,
                ArrayRef<const UndefinedInput *> Undefined = {});

  /// Finds a place for each anchor, as near as it can to where they are.
  /// Changes nothing. If it fails, it adds the cluster to \p Found.
  bool run(Obstacles &Found);

  /// After run() has succeeded: the place of each anchor of the cluster, and
  /// then of each undefined input.
  ArrayRef<Location> places() const { return Places; }

private:
  void findCliques();
  bool canFold(AnchorId Id);
  SmallVector<unsigned, 2> memoryOperands(unsigned Index) const;
  Color leastHarmful(unsigned Index, Mask Choices) const;
  SearchResult search();
  SearchResult packTheRest();
  SearchResult chooseFolds(ArrayRef<unsigned> Candidates);

  Assignment &A;
  const Problem &P;
  const Anchors &All;
  ArrayRef<AnchorId> Cluster;
  /// These two are in the order of places().
  SmallVector<PackingItem> Items;
  SmallVector<Location> Places;
  /// The instructions whose memory operand is spoken for.
  SmallVector<unsigned> FoldedInstrs;
  uint64_t Steps = weights::LastResortSteps;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_LASTRESORT_H
