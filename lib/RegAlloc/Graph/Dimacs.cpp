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

/// Takes the first line off \p Text. It may end in LF, CRLF or CR.
static StringRef takeLine(StringRef &Text) {
  StringRef Line =
      Text.take_until([](char C) { return C == '\n' || C == '\r'; });
  Text = Text.drop_front(Line.size());
  Text.consume_front("\r");
  Text.consume_front("\n");
  return Line;
}

static bool isNumber(StringRef Word) {
  double Value;
  return to_float(Word, Value);
}

Expected<InterferenceGraph>
coloring::readDimacs(StringRef Text, unsigned NumColors,
                     function_ref<void(const Twine &)> Warn) {
  InterferenceGraph G(0);
  std::optional<uint64_t> DeclaredEdges;
  uint64_t Edges = 0, Loops = 0, LineNumber = 0;
  auto Fail = [&](const Twine &Message) {
    return createStringError(Twine(std::max<uint64_t>(LineNumber, 1)) + ": " +
                             Message);
  };

  if (Text.contains('\0'))
    return Fail(
        "the file holds zero bytes; it must be text, in ASCII or UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  for (Text = Text.rtrim(); !Text.empty();) {
    StringRef Line = takeLine(Text);
    ++LineNumber;
    auto Expect = [&](StringRef Form) {
      std::string Found;
      raw_string_ostream(Found).write_escaped(Line.take_front(40),
                                              /*UseHexEscapes=*/true);
      return Fail("expected '" + Form + "', not '" + Found + "'");
    };
    SmallVector<StringRef, 4> Words;
    SplitString(Line, Words);
    // Some collections give weights, to nodes in "n" lines and to edges in a
    // further field. Colouring needs none.
    if (Words.empty() || Words[0].starts_with("c") || Words[0] == "n")
      continue;
    uint64_t A, B;
    if (Words[0] == "p" && !DeclaredEdges) {
      if (Words.size() < 4 || Words[2].getAsInteger(10, A) ||
          Words[3].getAsInteger(10, B))
        return Expect("p edge NODES EDGES");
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
      return Expect("p edge NODES EDGES");
    } else if (Words[0] != "e" || Words.size() < 3 ||
               Words[1].getAsInteger(10, A) || Words[2].getAsInteger(10, B) ||
               !all_of(drop_begin(Words, 3), isNumber)) {
      return Expect("e NODE NODE");
    } else if (!A || !B || A > G.size() || B > G.size()) {
      return Fail("nodes are numbered from 1 to " + Twine(G.size()));
    } else if (A == B) {
      Warn(Twine(LineNumber) + ": node " + Twine(A) +
           " is its own neighbour; the edge is ignored");
      ++Loops;
    } else {
      G.addEdge(A - 1, B - 1);
      ++Edges;
    }
  }
  if (!DeclaredEdges)
    return Fail("expected 'p edge NODES EDGES'");
  // Published graphs count an edge either once or from both its ends.
  if (Edges + Loops < *DeclaredEdges &&
      !is_contained({2 * Edges, 2 * Edges + Loops, 2 * (Edges + Loops)},
                    *DeclaredEdges))
    return Fail("the file ends after " + Twine(Edges + Loops) + " of " +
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
