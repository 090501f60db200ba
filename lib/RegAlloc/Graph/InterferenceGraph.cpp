//===- InterferenceGraph.cpp - What is coloured ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Graph/InterferenceGraph.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

void InterferenceGraph::Node::prefer(Color Wanted, Cost Saving) {
  for (Preference &Known : Preferences)
    if (Known.Wanted == Wanted) {
      Known.Saving += Saving;
      return;
    }
  Preferences.push_back({Wanted, Saving});
}

void InterferenceGraph::removeRepeatedEdges() {
  std::vector<NodeId> SeenFrom(size(), size());
  for (NodeId Id = 0; Id != size(); ++Id)
    erase_if(Nodes[Id].Neighbors, [&](NodeId Neighbor) {
      return std::exchange(SeenFrom[Neighbor], Id) == Id;
    });
}

SmallBitVector InterferenceGraph::freeColors(NodeId Id,
                                             const Coloring &Colors) const {
  const Node &Self = Nodes[Id];
  SmallBitVector Free = Self.Allowed;
  Mask Covered = 0;
  for (NodeId Neighbor : Self.Neighbors) {
    Color Taken = Colors[Neighbor];
    if (Taken == NoColor)
      continue;
    if (Self.Covers.empty() && Nodes[Neighbor].Covers.empty())
      Free.reset(Taken);
    else
      Covered |= Nodes[Neighbor].lanes(Taken);
  }
  if (Covered)
    for (Color C : Self.Allowed.set_bits())
      if (Covered & Self.lanes(C))
        Free.reset(C);
  return Free;
}
