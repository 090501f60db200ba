//===- Shorten.cpp - Registers that encode better -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some registers have shorter encodings, and some instructions are shorter or
// fewer if two operands agree. None of that is worth a copy, so it comes last
// and only renames: each group of spans that links and vanished copies hold in
// one register moves as a whole. Short registers are scarce, so groups first
// leave them where they can, and the densest in references choose first.
//
//     x28 = load x10                  x11 = load x10
//     x29 = add x28, 1        =>      x11 = add x11, 1
//
// Requires a complete assignment, and makes no copy, spill or save.
//
//===----------------------------------------------------------------------===//

#include "Graph/DisjointSets.h"
#include "Solver/Phases.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

struct Group {
  SmallVector<SpanId, 4> Spans;
  /// Each has a span of this group as its second.
  SmallVector<Accord, 2> Accords;
  /// None if it has to stay.
  Mask Allowed = ~Mask(0);
  unsigned References = 0, Length = 0;
};

class Shortener {
public:
  explicit Shortener(Assignment &A) : A(A), P(A.P) { findGroups(); }
  void run();

private:
  static constexpr unsigned NoGroup = ~0u;
  using Scores = std::array<Cost, MaxLanes>;

  void findGroups();
  Location colorOf(const Group &G) const { return A[G.Spans.front()]; }
  void paint(const Group &G, Location Color);
  Mask freeColors(const Group &G);
  Scores score(const Group &G) const;
  bool displace(const Group &G, Location Color);
  void improve(const Group &G);

  Assignment &A;
  const Problem &P;
  std::vector<Group> Groups;
  std::vector<unsigned> GroupOf;
  /// By bank: the lanes that would cost a save.
  SmallVector<Mask, 4> Closed;
  int64_t StepsLeft = 0;
};

} // namespace

void Shortener::findGroups() {
  DisjointSets Together(P.Spans.size());
  for (const LiveValue &V : P.Values)
    for (const Link &L : P.links(V))
      if (A[V.FirstSpan + L.From] == A[V.FirstSpan + L.To])
        Together.join(V.FirstSpan + L.From, V.FirstSpan + L.To);
  for (auto [Id, S] : enumerate(P.Spans))
    if (S.Partner != NoSpan && A.wantedColor(Id) == A[Id])
      Together.join(Id, S.Partner);
  for (unsigned BankId = 0; BankId != P.Banks.size(); ++BankId)
    Closed.push_back(A.closedLanes(BankId));

  GroupOf.assign(P.Spans.size(), NoGroup);
  for (auto [Id, S] : enumerate(P.Spans)) {
    if (!isColor(A[Id]))
      continue;
    unsigned First = Together.find(Id);
    if (First == Id) {
      GroupOf[Id] = Groups.size();
      Groups.emplace_back();
    }
    Group &G = Groups[GroupOf[Id] = GroupOf[First]];
    const Palette &Registers = P.palette(Id);
    G.Spans.push_back(Id);
    G.References += S.isReference();
    G.Length += S.End - S.Begin;
    G.Allowed &= Registers.Simple && S.Hint != A[Id]
                     ? S.Allowed & ~Closed[Registers.BankId]
                     : 0;
  }
  for (auto [First, Second, Via, Saving] : P.Accords) {
    if (GroupOf[First] == NoGroup || GroupOf[Second] == NoGroup ||
        GroupOf[First] == GroupOf[Second])
      continue;
    Groups[GroupOf[Second]].Accords.push_back({First, Second, Via, Saving});
    Groups[GroupOf[First]].Accords.push_back(
        {Second, First, inverse(Via), Saving});
  }
}

void Shortener::paint(const Group &G, Location Color) {
  for (SpanId S : G.Spans)
    A.set(S, Color);
}

Mask Shortener::freeColors(const Group &G) {
  StepsLeft -= G.Length;
  Mask Free = G.Allowed;
  for (SpanId S : G.Spans)
    if (Free)
      Free &= A.freeColors(S);
  return Free;
}

/// What each colour saves the group, as the others now stand.
Shortener::Scores Shortener::score(const Group &G) const {
  Scores Saved{};
  const LiveValue &V = P.Values[P.Spans[G.Spans.front()].Value];
  forEachBit(V.Registers->Short,
             [&](unsigned C) { Saved[C] = G.References * P.ShortSaving; });
  forEachBit(V.Favored, [&](unsigned C) { Saved[C] += P.FavoredSaving; });
  for (const Accord &Wish : G.Accords)
    if (Location C = P.translate(Wish.Via, A[Wish.First]); isColor(C))
      Saved[C] += Wish.Saving;
  return Saved;
}

/// The first of \p Choices that saves the most.
static Location best(ArrayRef<Cost> Saved, Mask Choices) {
  Location Best = countr_zero(Choices);
  forEachBit(Choices, [&](unsigned C) {
    if (Saved[C] > Saved[Best])
      Best = C;
  });
  return Best;
}

/// Gives \p G the colour, if those who hold it lose less by taking others.
bool Shortener::displace(const Group &G, Location Color) {
  SmallVector<SpanId> Blockers;
  SmallVector<const Group *, 4> Holders;
  StepsLeft -= G.Length;
  for (SpanId S : G.Spans) {
    Blockers.clear();
    A.findBlockers(S, Color, Blockers);
    for (SpanId Blocker : Blockers) {
      const Group *Holder = &Groups[GroupOf[Blocker]];
      if (!is_contained(Holders, Holder))
        Holders.push_back(Holder);
      if (!Holder->Allowed || Holders.size() > weights::MaxDisplaced)
        return false;
    }
  }

  // Each step is priced as it is taken, so that no accord counts twice.
  Location Old = colorOf(G);
  Cost Gain = -score(G)[Old];
  paint(G, Undecided);
  for (const Group *Holder : Holders) {
    Gain -= score(*Holder)[Color];
    paint(*Holder, Undecided);
  }
  Gain += score(G)[Color];
  paint(G, Color);
  bool AllFit = all_of(Holders, [&](const Group *Holder) {
    Mask Free = freeColors(*Holder);
    if (!Free)
      return false;
    Scores Saved = score(*Holder);
    Location Chosen = best(Saved, Free);
    Gain += Saved[Chosen];
    paint(*Holder, Chosen);
    return true;
  });
  if (AllFit && Gain > 0)
    return true;
  for (const Group *Holder : Holders)
    paint(*Holder, Undecided);
  paint(G, Old);
  for (const Group *Holder : Holders)
    paint(*Holder, Color);
  return false;
}

void Shortener::improve(const Group &G) {
  Scores Saved = score(G);
  if (Saved[best(Saved, G.Allowed)] <= Saved[colorOf(G)])
    return;
  Mask Free = freeColors(G);
  if (Free && Saved[best(Saved, Free)] > Saved[colorOf(G)])
    paint(G, best(Saved, Free));
  for (Mask Untried = G.Allowed & ~Free; Untried && StepsLeft > 0;) {
    Location Color = best(Saved, Untried);
    Untried &= ~bit(Color);
    if (Saved[Color] <= Saved[colorOf(G)] || displace(G, Color))
      return;
  }
}

void Shortener::run() {
  StepsLeft = int64_t(weights::ShortenSteps) * P.numSlots();
  std::vector<const Group *> Order;
  for (const Group &G : Groups)
    if (G.Allowed)
      Order.push_back(&G);
  sort(Order, [](const Group *X, const Group *Y) {
    return std::pair(uint64_t(Y->References) * X->Length, X) <
           std::pair(uint64_t(X->References) * Y->Length, Y);
  });
  for (const Group *G : reverse(Order))
    if (Mask Short = P.palette(G->Spans.front()).Short;
        Short & bit(colorOf(*G)))
      if (Mask Long = freeColors(*G) & ~Short)
        paint(*G, countr_zero(Long));
  for (unsigned Round = 0; Round != weights::ShortenRounds; ++Round)
    for (const Group *G : Order)
      improve(*G);
}

void coloring::shorten(Assignment &A) {
  if (!A.P.Accords.empty() || A.P.ShortSaving)
    Shortener(A).run();
}
