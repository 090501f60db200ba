//===- Anchors.cpp - The spans that need a register -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Anchors.h"
#include "Graph/DisjointSets.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::coloring;

/// The instructions that a span overlaps, each with the gap after it: a result
/// may last into that gap, where no operand of the next instruction has begun.
static auto instrsOf(const Span &S) {
  return seq_inclusive<unsigned>(S.Begin ? (S.Begin - 1) / SlotsPerInstr : 0,
                                 S.End > 1 ? (S.End - 2) / SlotsPerInstr : 0);
}

/// Marks each span that an arrow leads to from a marked one.
static void spread(SmallVectorImpl<bool> &Marked,
                   MutableArrayRef<std::pair<unsigned, unsigned>> Arrows) {
  sort(Arrows);
  SmallVector<unsigned> Work;
  for (auto [From, To] : Arrows)
    if (Marked[From] && !std::exchange(Marked[To], true))
      Work.push_back(To);
  while (!Work.empty()) {
    unsigned From = Work.pop_back_val();
    for (auto *Next = lower_bound(Arrows, std::pair(From, 0u));
         Next != Arrows.end() && Next->first == From; ++Next)
      if (!std::exchange(Marked[Next->second], true))
        Work.push_back(Next->second);
  }
}

void Anchors::addAnchors(const LiveValue &V) {
  ArrayRef<Span> Spans = P.spans(V);
  SmallVector<std::pair<unsigned, unsigned>> Forward, Backward;
  for (const Link &L : P.links(V))
    if (L.isFixed()) {
      Forward.emplace_back(L.From, L.To);
      Backward.emplace_back(L.To, L.From);
    }
  SmallVector<bool, 64> Needed;
  for (const Span &S : Spans)
    Needed.push_back(S.Defines && !V.RematCost);
  spread(Needed, Forward);
  for (auto [S, IsNeeded] : zip(Spans, Needed))
    IsNeeded |= S.isReference();
  spread(Needed, Backward);

  DisjointSets Tied(V.size());
  for (auto [From, To] : Forward)
    if (Needed[To])
      Tied.join(From, To);
  for (unsigned I = 0; I != V.size(); ++I) {
    if (!Needed[I])
      continue;
    AnchorId &Id = AnchorOf[V.FirstSpan + Tied.find(I)];
    if (Id == NoAnchor) {
      Id = Members.size();
      Members.emplace_back();
    }
    AnchorOf[V.FirstSpan + I] = Id;
    Members[Id].push_back(V.FirstSpan + I);
    for (unsigned Instr : instrsOf(Spans[I]))
      ByInstr[Instr].push_back(Id);
  }
}

Anchors::Anchors(const Problem &P)
    : P(P), AnchorOf(P.Spans.size(), NoAnchor),
      ByInstr(P.numSlots() / SlotsPerInstr) {
  for (const LiveValue &V : P.Values)
    addAnchors(V);
}

SmallVector<AnchorId> Anchors::cluster(AnchorId Start) const {
  SmallSetVector<AnchorId, 8> Found;
  SmallDenseSet<unsigned, 8> Seen;
  Found.insert(Start);
  for (unsigned I = 0; I != Found.size(); ++I)
    for (SpanId S : Members[Found[I]])
      for (unsigned Instr : instrsOf(P.Spans[S]))
        if (Seen.insert(Instr).second)
          Found.insert(ByInstr[Instr].begin(), ByInstr[Instr].end());
  return SmallVector<AnchorId>(Found.getArrayRef());
}
