//===- Dimacs.cpp - Graphs as text ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Graph/Dimacs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::coloring;

Expected<InterferenceGraph> coloring::readDimacs(StringRef Text,
                                                 unsigned NumColors) {
  InterferenceGraph G(0);
  std::optional<uint64_t> DeclaredEdges;
  uint64_t Edges = 0, LineNumber = 0;
  auto Fail = [&](const Twine &Message) {
    return createStringError(Twine(LineNumber) + ": " + Message);
  };

  Text.consume_front("\xEF\xBB\xBF");
  for (StringRef Line : split(Text.rtrim(), '\n')) {
    ++LineNumber;
    SmallVector<StringRef, 4> Words;
    SplitString(Line, Words);
    // Some collections give nodes weights, in "n" lines; colouring needs none.
    if (Words.empty() || Words[0].starts_with("c") || Words[0] == "n")
      continue;
    uint64_t A, B;
    if (Words[0] == "p" && !DeclaredEdges) {
      if (Words.size() != 4 || Words[2].getAsInteger(10, A) ||
          Words[3].getAsInteger(10, B))
        return Fail("expected 'p edge NODES EDGES'");
      if (A > MaxDimacsNodes)
        return Fail("more than " + Twine(MaxDimacsNodes) + " nodes");
      // No graph needs more colours than it has nodes.
      G = InterferenceGraph(std::min<uint64_t>(NumColors, A));
      if (A * G.NumColors > uint64_t(1) << 30)
        return Fail("nodes times colours is more than 2^30");
      while (G.size() != A)
        G.addNode();
      DeclaredEdges = B;
    } else if (!DeclaredEdges) {
      return Fail("expected 'p edge NODES EDGES'");
    } else if (Words[0] != "e" || Words.size() != 3 ||
               Words[1].getAsInteger(10, A) || Words[2].getAsInteger(10, B)) {
      return Fail("expected 'e NODE NODE'");
    } else if (!A || !B || A > G.size() || B > G.size()) {
      return Fail("nodes are numbered from 1 to " + Twine(G.size()));
    } else if (A == B) {
      return Fail("node " + Twine(A) + " is its own neighbour");
    } else {
      G.addEdge(A - 1, B - 1);
      ++Edges;
    }
  }
  if (!DeclaredEdges)
    return Fail("expected 'p edge NODES EDGES'");
  // Published graphs count an edge either once or from both its ends.
  if (Edges < *DeclaredEdges && 2 * Edges != *DeclaredEdges)
    return Fail("the file ends after " + Twine(Edges) + " of " +
                Twine(*DeclaredEdges) + " edges");
  G.removeRepeatedEdges();
  return G;
}

void coloring::writeDimacs(const InterferenceGraph &G, raw_ostream &OS) {
  size_t Ends = 0;
  for (const InterferenceGraph::Node &N : G.Nodes)
    Ends += N.Neighbors.size();
  OS << "p edge " << G.size() << ' ' << Ends / 2 << '\n';
  for (NodeId Id = 0; Id != G.size(); ++Id)
    for (NodeId Neighbor : G.Nodes[Id].Neighbors)
      if (Id < Neighbor)
        OS << "e " << Id + 1 << ' ' << Neighbor + 1 << '\n';
}
