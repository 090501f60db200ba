//===- MinCut.h - Boolean choices by minimum cut ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Minimises a sum of costs over Boolean variables, where each cost depends on
// one variable or two. The minimum is exact as long as no pair of variables is
// rewarded for disagreeing, because the sum is then the capacity of a cut.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_MINCUT_H
#define R0_LIB_REGALLOC_GRAPH_MINCUT_H

#include "Graph/Cost.h"
#include "llvm/ADT/SmallVector.h"
#include <algorithm>
#include <cassert>

namespace llvm::coloring {

class MinCut {
public:
  /// A variable, or one of the two constants.
  using Term = unsigned;
  static constexpr Term False = 0, True = 1;

  /// Starts a problem with at most so many variables, and costs on pairs.
  void reset(unsigned MaxVariables, unsigned MaxPairs);

  Term addVariable() {
    assert(NumNodes < Nodes.size() && "more variables than were announced");
    Nodes[NumNodes] = {};
    return NumNodes++;
  }

  void addCost(Term X, Cost IfFalse, Cost IfTrue) {
    Constant += X == True ? IfTrue : IfFalse;
    Nodes[X].Excess += IfTrue - IfFalse;
  }

  /// Adds the cost Cxy for each outcome of X and Y.
  /// \pre C00 + C11 <= C01 + C10
  void addCost(Term X, Term Y, Cost C00, Cost C01, Cost C10, Cost C11) {
    if (X <= True)
      return addCost(Y, X == True ? C10 : C00, X == True ? C11 : C01);
    if (Y <= True)
      return addCost(X, Y == True ? C01 : C00, Y == True ? C11 : C10);
    // Leave as little as possible on the nodes: all of that has to flow.
    Cost OnY = std::min(std::max<Cost>(0, C11 - C10), C01 - C00);
    Cost OnX = C11 - C00 - OnY;
    addCost(X, C00, C00 + OnX);
    addCost(Y, 0, OnY);
    addArcs(X, Y, C01 - C00 - OnY, std::max<Cost>(0, C10 - C00 - OnX));
  }

  /// Adds \p Penalty for the outcome that X is true and Y is false.
  LLVM_ATTRIBUTE_ALWAYS_INLINE void addImplication(Term X, Term Y,
                                                   Cost Penalty) {
    if (X == Y)
      return;
    if (std::min(X, Y) > True)
      addArcs(Y, X, Penalty, 0);
    else if (X == True)
      addCost(Y, Penalty, 0);
    else if (Y == False)
      addCost(X, 0, Penalty);
  }

  /// Returns the least total cost. Of equally good solutions it finds the one
  /// with the fewest true variables.
  Cost minimize();

  bool valueOf(Term X) const { return Nodes[X].Distance != Unreachable; }

private:
  static constexpr unsigned FirstVariable = 2, Unreachable = ~0u;

  struct Node {
    Cost Excess = 0; ///< Negative if the node can absorb flow.
    int FirstArc = -1;
    /// Where the last discharge stopped. A node may have thousands of arcs.
    int NextArc = -1;
    unsigned Distance = 0; ///< At most the distance to an absorbing node.
  };
  /// Arcs 2n and 2n+1 are each other's reverse.
  struct Arc {
    Cost Capacity;
    Term Head;
    int Next;
  };

  void addArcs(Term X, Term Y, Cost Forward, Cost Backward) {
    assert(NumArcs < Arcs.size() && "more pairs than were announced");
    Arcs[NumArcs++] = {Forward, Y, -1};
    Arcs[NumArcs++] = {Backward, X, -1};
  }
  void connect();
  void measureDistances();
  unsigned discharge(Term Index);

  /// These two have room for the most that was announced. The constants are
  /// nodes too, without arcs.
  SmallVector<Node, 0> Nodes;
  SmallVector<Arc, 0> Arcs;
  size_t NumNodes = 0, NumArcs = 0;
  SmallVector<Term, 0> Reached, Active;
  Cost Constant = 0;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_MINCUT_H
