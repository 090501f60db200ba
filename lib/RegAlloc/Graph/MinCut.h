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
#include "llvm/Support/Compiler.h"
#include <utility>
#include <vector>

namespace llvm::coloring {

class MinCut {
public:
  /// A variable, or one of the two constants.
  using Term = int;
  static constexpr Term False = -1, True = -2;

  /// Forgets the problem but keeps its storage.
  void clear() {
    Nodes.clear();
    Arcs.clear();
    Constant = 0;
  }

  Term addVariable() {
    Nodes.emplace_back();
    return Nodes.size() - 1;
  }

  void addCost(Term X, Cost IfFalse, Cost IfTrue) {
    Constant += X == True ? IfTrue : IfFalse;
    if (X >= 0)
      Nodes[X].Excess += IfTrue - IfFalse;
  }

  /// Adds the cost Cxy for each outcome of X and Y.
  /// \pre C00 + C11 <= C01 + C10
  void addCost(Term X, Term Y, Cost C00, Cost C01, Cost C10, Cost C11) {
    if (X < 0)
      addCost(Y, X == True ? C10 : C00, X == True ? C11 : C01);
    else if (Y < 0)
      addCost(X, Y == True ? C01 : C00, Y == True ? C11 : C10);
    else
      addArcs(X, Y, C00, C01, C10, C11);
  }

  /// Adds \p Penalty for the outcome that X is true and Y is false.
  LLVM_ATTRIBUTE_ALWAYS_INLINE void addImplication(Term X, Term Y,
                                                   Cost Penalty) {
    if (X == Y)
      return;
    if (X >= 0 && Y >= 0)
      addArcPair(X, Y, 0, Penalty);
    else
      addCost(X, Y, 0, 0, Penalty, 0);
  }

  /// Returns the least total cost. Of equally good solutions it finds the one
  /// with the fewest true variables.
  Cost minimize();

  bool valueOf(Term X) const {
    return X < 0 ? X == True : Nodes[X].Distance != Unreachable;
  }

private:
  static constexpr unsigned Unreachable = ~0u;

  struct Node {
    Cost Excess = 0; ///< Negative if the node can absorb flow.
    int FirstArc = -1;
    unsigned Distance = 0; ///< At most the distance to an absorbing node.
  };
  /// Arcs 2n and 2n+1 are each other's reverse.
  struct Arc {
    Arc(Cost Capacity, int Head, int Next)
        : Capacity(Capacity), Head(Head), Next(Next) {}
    Cost Capacity;
    int Head, Next;
  };

  void addArcs(Term X, Term Y, Cost C00, Cost C01, Cost C10, Cost C11);
  void addArcPair(Term X, Term Y, Cost Forward, Cost Backward) {
    int First = Arcs.size();
    Arcs.emplace_back(Forward, Y, std::exchange(Nodes[X].FirstArc, First));
    Arcs.emplace_back(Backward, X, std::exchange(Nodes[Y].FirstArc, First + 1));
  }
  void measureDistances();
  unsigned discharge(int Index);

  std::vector<Node> Nodes;
  std::vector<Arc> Arcs;
  std::vector<int> Reached, Active;
  Cost Constant = 0;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_MINCUT_H
