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
  uint64_t Covered = 0;
  for (NodeId Neighbor : Self.Neighbors) {
    Color Taken = Colors[Neighbor];
    if (Taken == NoColor)
      continue;
    if (!Nodes[Neighbor].Covers.empty())
      Covered |= Nodes[Neighbor].Covers[Taken];
    else if (!Self.Covers.empty())
      Covered |= uint64_t(1) << Taken;
    else
      Free.reset(Taken);
  }
  if (Covered)
    for (Color C : Self.Allowed.set_bits())
      if (Covered & (Self.Covers.empty() ? uint64_t(1) << C : Self.Covers[C]))
        Free.reset(C);
  return Free;
}
