//===- DAGForest.h - A selection DAG, seen as trees -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A node with several users cuts the DAG: it is a leaf of each user's tree, and
// the root of its own. Constants, addresses and comparisons are the exceptions,
// because every user can fold its own copy for nothing.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_TILING_DAGFOREST_H
#define R0_LIB_TARGET_R0_TILING_DAGFOREST_H

#include "Labeller.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/MC/MCInstrInfo.h"

namespace llvm::R0 {

/// The interface is the one that Labeller describes.
class DAGForest {
public:
  using Node = SDValue;

  explicit DAGForest(const SelectionDAG &DAG) : DAG(DAG) {}

  unsigned getOp(SDValue N) const;
  SmallVector<SDValue, 3> getChildren(SDValue N) const;
  int32_t getConstant(SDValue N) const {
    return cast<ConstantSDNode>(N)->getSExtValue();
  }
  bool isPaidFor(SDValue N) const;
  bool canFold(SDValue N, SDValue Parent, SDValue Root) const;

  /// What one instruction that does both \p Load and \p Store must come after.
  /// Empty if something has to happen between the two.
  static SmallVector<SDValue> getMergedChains(const LoadSDNode &Load,
                                              const StoreSDNode &Store);

private:
  const SelectionDAG &DAG;
};

/// Prints the tiles of the labelled tree \p Root, one a line, with their costs.
void printTiledTree(raw_ostream &OS, SDValue Root, Labeller<DAGForest> &Tiler,
                    const MCInstrInfo &MII);

} // namespace llvm::R0

#endif // R0_LIB_TARGET_R0_TILING_DAGFOREST_H
