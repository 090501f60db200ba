//===- ExactSearch.cpp - Colouring by backtracking ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The search is bounded by steps and not by time, so that its result is the
// same on every machine.
//
//===----------------------------------------------------------------------===//

#include "Graph/Coloring.h"

using namespace llvm;
using namespace llvm::coloring;

SearchResult coloring::searchExactly(const InterferenceGraph &G,
                                     ArrayRef<NodeId> Nodes, Coloring &Colors,
                                     uint64_t MaxSteps, Observer Observe) {
  Coloring Before;
  for (NodeId Id : Nodes)
    Before.push_back(std::exchange(Colors[Id], NoColor));
  auto GiveUp = [&](SearchResult Why) {
    for (unsigned I = 0; I != Nodes.size(); ++I)
      Colors[Nodes[I]] = Before[I];
    return Why;
  };

  for (unsigned Depth = 0; Depth != Nodes.size();) {
    NodeId Id = Nodes[Depth];
    Color Last = std::exchange(Colors[Id], NoColor);
    if (Observe && Last != NoColor)
      Observe({Step::Backtrack, Id, Last});
    SmallBitVector Free = G.freeColors(Id, Colors);
    int Next = Last == NoColor ? Free.find_first() : Free.find_next(Last);
    if (Next < 0) {
      if (Observe && Last == NoColor)
        Observe({Step::Stuck, Id});
      if (Depth-- == 0)
        return GiveUp(SearchResult::Impossible);
      continue;
    }
    if (MaxSteps-- == 0)
      return GiveUp(SearchResult::OutOfSteps);
    Colors[Id] = Next;
    if (Observe)
      Observe({Step::Try, Id, Colors[Id]});
    ++Depth;
  }
  return SearchResult::Found;
}
