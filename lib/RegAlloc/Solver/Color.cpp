//===- Color.cpp - Building and colouring the graph -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A node is a web of linked spans that are to be in a register. Where no one
// register suits a whole web, it is split at its coldest links. The graph is
// built after spilling, so it has few more edges a node than there are colours.
//
// Most values are fleeting: they last a few instructions, and no copy makes one
// register better than another. Simplify would set them aside first, and so
// they would choose last. They do that without ever being in the graph.
//
//===----------------------------------------------------------------------===//

#include "Graph/Coloring.h"
#include "Graph/DisjointSets.h"
#include "Solver/Phases.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

class BankGraph {
public:
  BankGraph(Assignment &A, unsigned BankId, Improvements Enabled,
            bool OmitsFleeting);

  void color();
  bool spillEverywhere();
  void assign();
  void readColors(ArrayRef<Location> Chosen);

  InterferenceGraph G;
  std::vector<ValueId> ValueOf;
  Coloring Colors;

private:
  static constexpr NodeId NoNode = ~0u;

  /// A run of slots in which a node is live.
  struct Segment {
    Slot Begin, End;
    NodeId Node;
    /// The node is written here, and does not merely flow in.
    bool Born;
  };

  bool isFleeting(const LiveValue &V) const;
  void assignFleeting(const LiveValue &V);
  void addNodes(ValueId Id);
  void addSegments(const LiveValue &V);
  void addEdges();
  void addCopies();
  RemovalOrder scanOrder() const;

  Assignment &A;
  const Problem &P;
  Improvements Enabled;
  std::vector<NodeId> NodeOf;
  std::vector<Mask> AllowedLanes;
  std::vector<Segment> Segments;
  std::vector<std::pair<Slot, ValueId>> Fleeting;
};

} // namespace

bool BankGraph::isFleeting(const LiveValue &V) const {
  ArrayRef<Span> Spans = P.spans(V);
  return Spans.back().End - Spans.front().Begin <=
             weights::Fleeting * unsigned(SlotsPerInstr) &&
         V.Registers->Simple && !V.Favored &&
         !is_contained(A.locations(V), Memory) &&
         all_of(Spans, [&](const Span &S) {
           return S.Partner == NoSpan && !isColor(S.Hint) &&
                  2 * popcount(S.Allowed) > popcount(V.Registers->Colors);
         });
}

BankGraph::BankGraph(Assignment &A, unsigned BankId, Improvements Enabled,
                     bool OmitsFleeting)
    : G(MaxLanes), A(A), P(A.P), Enabled(Enabled),
      NodeOf(P.Spans.size(), NoNode) {
  G.NumColors = 0;
  for (const LiveValue &V : P.Values)
    if (V.Registers->BankId == BankId)
      G.NumColors = std::max<unsigned>(
          G.NumColors, bit_width(V.Registers->Colors |
                                 V.Registers->lanesOf(V.Registers->Colors)));
  G.FirstUseCost.resize(G.NumColors);
  for (Color C = 0; C != G.NumColors; ++C)
    if (P.Banks[BankId].Unsaved & bit(C))
      G.FirstUseCost[C] = P.SaveCost;
  SmallVector<ValueId, 0> Members;
  for (auto [Id, V] : enumerate(P.Values)) {
    if (V.Registers->BankId != BankId)
      continue;
    if (OmitsFleeting && isFleeting(V))
      Fleeting.emplace_back(P.Spans[V.FirstSpan].Begin, Id);
    else
      Members.push_back(Id);
  }
  G.Nodes.reserve(Members.size());
  for (ValueId Id : Members) {
    addNodes(Id);
    addSegments(P.Values[Id]);
  }
  addEdges();
  addCopies();
}

void BankGraph::addNodes(ValueId Id) {
  const LiveValue &V = P.Values[Id];
  ArrayRef<Location> Where = A.locations(V);
  SmallVector<Mask, 64> Allowed;
  Allowed.resize_for_overwrite(V.size());
  Mask Common = ~Mask(0);
  for (auto [S, L, Colors] : zip(P.spans(V), Where, Allowed)) {
    Colors = S.Allowed;
    Common &= L == Memory ? Common : S.Allowed;
  }
  SmallVector<const Link *, 64> Links;
  for (const Link &L : P.links(V))
    if (Where[L.From] != Memory && Where[L.To] != Memory)
      Links.push_back(&L);
  bool Split = !Common && Enabled.has(Improvement::Split);
  if (Split)
    sort(Links, [&](auto *X, auto *Y) {
      return std::pair(P.copyCost(*Y), X) < std::pair(P.copyCost(*X), Y);
    });

  DisjointSets W(V.size());
  SmallVector<const Link *> Cuts;
  for (const Link *L : Links) {
    Mask Both = Allowed[W.find(L->From)] & Allowed[W.find(L->To)];
    if (Both || !Split || L->isFixed())
      Allowed[W.join(L->From, L->To)] = Both;
    else
      Cuts.push_back(L);
  }

  NodeId *Nodes = &NodeOf[V.FirstSpan];
  for (auto [I, S] : enumerate(P.spans(V))) {
    if (Where[I] == Memory)
      continue;
    unsigned Web = W.find(I);
    if (Web == I) {
      Nodes[I] = G.addNode();
      InterferenceGraph::Node &N = G.Nodes.back();
      forEachBit(~Allowed[I] & maskTrailingOnes<Mask>(G.NumColors),
                 [&](Color C) { N.Allowed.reset(C); });
      forEachBit(Allowed[I] & V.Favored, [&](Color C) {
        N.Preferences.push_back({C, weights::TargetHint});
      });
      if (isColor(V.Home) && Allowed[I] & bit(V.Home))
        N.prefer(V.Home, V.Registers->Width * P.SaveCost);
      N.Width = V.Registers->Width;
      if (!V.Registers->Simple)
        N.Covers = V.Registers->Lanes;
      ValueOf.push_back(Id);
      AllowedLanes.push_back(V.Registers->lanesOf(Allowed[I]));
      // Spilling a lone reference would gain nothing.
      N.SpillCost = Infinite;
      continue;
    }
    Nodes[I] = Nodes[Web];
    Cost &SpillCost = G.Nodes[Nodes[I]].SpillCost;
    if (SpillCost == Infinite)
      SpillCost = P.spans(V)[Web].Weight;
    SpillCost += S.isReference() ? S.Weight : 0;
  }
  for (const Link *L : Cuts)
    G.addAffinity(Nodes[L->From], Nodes[L->To], P.copyCost(*L));
}

void BankGraph::addSegments(const LiveValue &V) {
  const NodeId *Nodes = &NodeOf[V.FirstSpan];
  enum : uint8_t { FlowsIn = 1, MovesIn = 2 };
  SmallVector<uint8_t, 64> Entry(V.size());
  for (const Link &L : P.links(V))
    Entry[L.To] |= Nodes[L.From] == Nodes[L.To] ? FlowsIn : MovesIn;
  for (auto [I, S] : enumerate(P.spans(V))) {
    if (Nodes[I] == NoNode)
      continue;
    bool Born = Entry[I] != FlowsIn;
    if (!Born && I && Nodes[I - 1] == Nodes[I] &&
        Segments.back().End == S.Begin)
      Segments.back().End = S.End;
    else
      Segments.push_back({S.Begin, S.End, Nodes[I], Born});
  }
}

/// If two nodes overlap anywhere, then one is live where the other is born.
void BankGraph::addEdges() {
  sort(Segments, [](const Segment &X, const Segment &Y) {
    return std::tie(X.Begin, X.Born, X.Node) <
           std::tie(Y.Begin, Y.Born, Y.Node);
  });
  SmallVector<Segment, 64> Live;
  for (const Segment &S : Segments) {
    if (S.Born) {
      erase_if(Live, [&](const Segment &Old) { return Old.End <= S.Begin; });
      for (const Segment &Other : Live)
        if (AllowedLanes[S.Node] & AllowedLanes[Other.Node])
          G.addEdge(S.Node, Other.Node);
    }
    Live.push_back(S);
  }
  G.removeRepeatedEdges();
}

void BankGraph::addCopies() {
  auto Table = [&](MapId Via) {
    return Via == SameColor ? nullptr : P.Maps[Via - 1].data();
  };
  for (auto [I, S] : enumerate(P.Spans)) {
    if (NodeOf[I] == NoNode)
      continue;
    InterferenceGraph::Node &N = G.Nodes[NodeOf[I]];
    if (S.Partner < I && NodeOf[S.Partner] != NoNode)
      G.addAffinity(NodeOf[I], NodeOf[S.Partner], S.Weight, Table(S.Via),
                    Table(inverse(S.Via)));
    if (isColor(S.Hint) && S.Hint < G.NumColors && N.Allowed[S.Hint])
      N.prefer(S.Hint, S.Weight);
  }
}

/// Has the nodes choose in the order in which they begin, as linear scan does.
RemovalOrder BankGraph::scanOrder() const {
  SetVector<NodeId, std::vector<NodeId>> Begun;
  for (const Segment &S : Segments)
    Begun.insert(S.Node);
  return {{Begun.rbegin(), Begun.rend()}, G.size()};
}

void BankGraph::color() {
  SelectOptions Options;
  Options.WeighCosts = Enabled.has(Improvement::Costs);
  if (!Enabled.has(Improvement::Graph)) {
    Colors = select(G, scanOrder(), Options);
    return;
  }
  std::vector<NodeId> Leader = coalesce(G);
  Colors = select(G, simplify(G), Options);
  for (NodeId Id = 0; Id != G.size(); ++Id)
    Colors[Id] = Colors[Leader[Id]];
}

/// The textbook's answer to a node without a colour: it is in memory between
/// all its references. Returns whether that changed anything.
bool BankGraph::spillEverywhere() {
  bool Changed = false;
  for (auto [I, S] : enumerate(P.Spans))
    if (NodeOf[I] != NoNode && Colors[NodeOf[I]] == NoColor &&
        A.spanCost(I, Memory) < Infinite) {
      A.set(I, Memory);
      Changed = true;
    }
  return Changed;
}

/// Takes the first free colour, and if it can one that costs no save.
void BankGraph::assignFleeting(const LiveValue &V) {
  Mask Free = ~Mask(0);
  for (SpanId S : V.spanIds())
    Free &= A.freeColors(S);
  if (Mask Open = Free & ~A.closedLanes(V.Registers->BankId))
    Free = Open;
  if (Free)
    for (SpanId S : V.spanIds())
      A.set(S, countr_zero(Free));
}

void BankGraph::assign() {
  for (SpanId I = 0; I != NodeOf.size(); ++I)
    if (NodeOf[I] != NoNode && Colors[NodeOf[I]] != NoColor)
      A.set(I, Colors[NodeOf[I]]);
  sort(Fleeting);
  for (auto [Begin, Id] : Fleeting)
    assignFleeting(P.Values[Id]);
}

void BankGraph::readColors(ArrayRef<Location> Chosen) {
  Colors.assign(G.size(), NoColor);
  for (auto [Node, Where] : zip_equal(NodeOf, Chosen))
    if (Node != NoNode && isColor(Where))
      Colors[Node] = Where;
}

void coloring::colorSpans(Assignment &A, Improvements Enabled,
                          GraphObserver Observe) {
  bool MaySplit = Enabled.has(Improvement::Split);
  for (unsigned BankId = 0; BankId != A.P.Banks.size();) {
    BankGraph Graph(A, BankId, Enabled, /*OmitsFleeting=*/MaySplit);
    Graph.color();
    if (!MaySplit && Graph.spillEverywhere())
      continue;
    Graph.assign();
    if (Observe) {
      BankGraph Whole(A, BankId, Enabled, /*OmitsFleeting=*/false);
      Whole.readColors(A.locations());
      Observe(Whole.G, Whole.ValueOf, Whole.Colors);
    }
    ++BankId;
  }
}
