//===- Labeller.h - Chooses a tile for each node ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Labels a tree from its leaves up. A node's label is the tile to put there if
// its value is wanted in a register, and the cost of the whole subtree. The
// methods differ only in which of the matching tiles they prefer.
//
// For `p[1] = q[2]`, which is (store (load (add q, 8)), (add p, 4)):
//
//   (add q, 8)   addi, 1           (add p, 4)   addi, 1
//   (load ...)   load 8(q), 1
//   (store ...)  movem, 1 + 1 + 1, the largest; or store 4(p), 1 + 1, the best
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_TILING_LABELLER_H
#define R0_LIB_TARGET_R0_TILING_LABELLER_H

#include "Tile.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace llvm::R0 {

enum class TilingMethod { Naive, Munch, Optimal };

/// \p Forest presents the program as trees:
///
///   Node                      a handle that can be a DenseMap's key
///   getOp(N), getChildren(N)
///   getConstant(N)            the value of an ISD::Constant
///   isPaidFor(N)              N is computed for someone else, so it is free
///   canFold(N, Parent, Root)  the tile at Root may cover both
template <typename Forest> class Labeller {
public:
  using Node = typename Forest::Node;

  struct Match {
    const Tile *Chosen;
    /// The node at each position of the pattern.
    SmallVector<Node, 8> Nodes;
    /// The subtrees that this tree still has to compute.
    SmallVector<Node, 4> Subtrees;
  };

  Labeller(const Forest &Trees, TilingMethod Method)
      : Trees(Trees), Method(Method) {}

  /// The tile for \p Root, unless none fits.
  std::optional<Match> choose(Node Root) {
    label(Root);
    const Tile *Chosen = Labels[Root].Chosen;
    if (!Chosen)
      return std::nullopt;
    if (std::optional<Match> Found = match(*Chosen, Root))
      return Found;
    // The graph has changed under the label.
    Labels.erase(Root);
    return choose(Root);
  }

  bool isLabelled(Node N) const { return Labels.contains(N); }

  /// The cost of all the tiles of the labelled tree \p Root.
  unsigned getCost(Node Root) const { return Labels.lookup(Root).Cost; }

private:
  struct Label {
    const Tile *Chosen = nullptr;
    unsigned Cost = 0;
  };

  std::optional<Match> match(const Tile &T, Node Root) const {
    struct Visit {
      Node N, Parent;
      bool IsFree;
    };
    Match Result{&T, {}, {}};
    SmallVector<Visit, 8> Pending{{Root, Root, false}};
    for (const PatternNode &Wanted : T.Pattern) {
      auto [N, Parent, IsFree] = Pending.pop_back_val();
      bool IsRoot = Result.Nodes.empty();
      Result.Nodes.push_back(N);
      if (Wanted.Kind == PatternNode::Subtree) {
        if (!IsFree && !Trees.isPaidFor(N))
          Result.Subtrees.push_back(N);
        continue;
      }
      if (Wanted.Kind == PatternNode::Repeat) {
        if (N != Result.Nodes[Wanted.Value])
          return std::nullopt;
        continue;
      }
      if (Trees.getOp(N) != Wanted.Op ||
          (Wanted.Kind == PatternNode::Literal &&
           Trees.getConstant(N) != Wanted.Value) ||
          (Wanted.Accepts && !Wanted.Accepts(Trees.getConstant(N))) ||
          (!IsRoot && !Trees.canFold(N, Parent, Root)))
        return std::nullopt;
      if (Wanted.Kind != PatternNode::Operator)
        continue;

      auto Children = Trees.getChildren(N);
      if (Children.size() != Wanted.NumChildren)
        return std::nullopt;
      // Whoever pays for a node pays for its children.
      IsFree = IsFree || (!IsRoot && Trees.isPaidFor(N));
      for (Node Child : reverse(Children))
        Pending.push_back({Child, N, IsFree});
    }
    return Result;
  }

  bool isBetter(const Label &New, const Label &Old) const {
    if (!Old.Chosen)
      return true;
    if (Method == TilingMethod::Optimal && New.Cost != Old.Cost)
      return New.Cost < Old.Cost;
    if (New.Chosen->getSize() != Old.Chosen->getSize())
      return New.Chosen->getSize() > Old.Chosen->getSize();
    return New.Chosen->Cost < Old.Chosen->Cost;
  }

  /// Keeps its own stack: a generated expression can be very deep.
  void label(Node Root) {
    SmallVector<Node, 16> Stack{Root};
    while (!Stack.empty()) {
      Node N = Stack.back();
      size_t Depth = Stack.size();
      if (isLabelled(N)) {
        Stack.pop_back();
        continue;
      }
      Label Best;
      for (const Tile *T : getTilesFor(Trees.getOp(N))) {
        if (Method == TilingMethod::Naive && T->Nodes > 1)
          continue;
        std::optional<Match> Found = match(*T, N);
        if (!Found)
          continue;
        Label Candidate{T, T->Cost};
        for (Node Subtree : Found->Subtrees) {
          if (!isLabelled(Subtree))
            Stack.push_back(Subtree);
          Candidate.Cost += getCost(Subtree);
        }
        if (isBetter(Candidate, Best))
          Best = Candidate;
      }
      // Otherwise N comes up again, once its subtrees have their costs.
      if (Stack.size() == Depth)
        Labels[N] = Best;
    }
  }

  const Forest &Trees;
  TilingMethod Method;
  DenseMap<Node, Label> Labels;
};

} // namespace llvm::R0

#endif // R0_LIB_TARGET_R0_TILING_LABELLER_H
