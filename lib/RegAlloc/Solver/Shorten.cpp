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

/// Spans that keep one colour between them.
struct Group {
  SmallVector<SpanId, 4> Spans;
  /// Each has a span of this group as its second.
  SmallVector<Accord, 2> Accords;
  /// None if it has to stay.
  Mask Allowed = ~Mask(0);
  Cost ShortSaving = 0;
  unsigned Length = 0;
};

/// Groups that try to take one colour. No two are live at once.
struct Chain {
  SmallVector<const Group *, 2> Groups;
  Slot Begin = ~0u, End = 0;
  Cost ShortSaving = 0;
  unsigned Length = 0;
};

class Shortener {
public:
  explicit Shortener(Assignment &A) : A(A), P(A.P) { findGroups(); }
  void run();

private:
  static constexpr unsigned NoGroup = ~0u;
  using Movers = ArrayRef<const Group *>;

  void findGroups();
  std::vector<Chain> findChains() const;
  Location colorOf(const Group &G) const { return A[G.Spans.front()]; }
  void paint(const Group &G, Location Color);
  Mask freeColors(const Group &G);
  void score(const Group &G, ColorScores &Saved) const;
  Cost lift(const Group &G);
  bool findHolders(Movers Members, Location Color,
                   SmallVectorImpl<const Group *> &Holders);
  bool displace(Movers Members, Location Color, Cost ToBeat);
  void improve(Movers Members);

  Assignment &A;
  const Problem &P;
  std::vector<Group> Groups;
  std::vector<unsigned> GroupOf;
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
    G.Length += S.End - S.Begin;
    G.Allowed &=
        S.Hint == A[Id] || (S.Via != SameColor && A.wantedColor(Id) == A[Id])
            ? 0
            : S.Allowed &
                  ~Registers.colorsTouching(A.closedLanes(Registers.BankId));
  }
  for (auto [Id, Saving] : P.ShortSavings)
    if (GroupOf[Id] != NoGroup)
      Groups[GroupOf[Id]].ShortSaving += Saving;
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

/// Adds what each colour saves the group, as the others now stand.
void Shortener::score(const Group &G, ColorScores &Saved) const {
  const LiveValue &V = P.Values[P.Spans[G.Spans.front()].Value];
  forEachBit(V.Registers->Short,
             [&](unsigned C) { Saved[C] += G.ShortSaving; });
  forEachBit(V.Favored, [&](unsigned C) { Saved[C] += P.FavoredSaving; });
  for (const Accord &Wish : G.Accords)
    if (Location C = P.translate(Wish.Via, A[Wish.First]); isColor(C))
      Saved[C] += Wish.Saving;
}

/// Takes the group's colour away, and returns what it saved. Groups that are
/// lifted one by one count no accord twice.
Cost Shortener::lift(const Group &G) {
  ColorScores Saved{};
  score(G, Saved);
  Cost Lost = Saved[colorOf(G)];
  paint(G, Undecided);
  return Lost;
}

/// Returns false if those who hold the colour are too many, or have to stay.
bool Shortener::findHolders(Movers Members, Location Color,
                            SmallVectorImpl<const Group *> &Holders) {
  SmallVector<SpanId> Blockers;
  for (const Group *G : Members)
    for (SpanId S : G->Spans) {
      StepsLeft -= P.Spans[S].End - P.Spans[S].Begin;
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
  return true;
}

/// Gives \p Color to the lifted groups, if they save more than \p ToBeat and
/// what its holders lose by taking others.
bool Shortener::displace(Movers Members, Location Color, Cost ToBeat) {
  SmallVector<const Group *, 4> Holders;
  if (!findHolders(Members, Color, Holders))
    return false;
  SmallVector<Location, 4> Held;
  for (const Group *Holder : Holders) {
    Held.push_back(colorOf(*Holder));
    ToBeat += lift(*Holder);
  }
  ColorScores Ours{};
  for (const Group *G : Members)
    score(*G, Ours);
  Cost Saved = Ours[Color];
  for (const Group *G : Members)
    paint(*G, Color);
  bool AllFit = all_of(Holders, [&](const Group *Holder) {
    Mask Others = freeColors(*Holder);
    if (!Others)
      return false;
    ColorScores Theirs{};
    score(*Holder, Theirs);
    Location Next = highest(Theirs, Others);
    Saved += Theirs[Next];
    paint(*Holder, Next);
    return true;
  });
  if (AllFit && Saved > ToBeat)
    return true;
  for (Movers Moved : {Members, Movers(Holders)})
    for (const Group *G : Moved)
      paint(*G, Undecided);
  for (auto [Holder, Was] : zip_equal(Holders, Held))
    paint(*Holder, Was);
  return false;
}

/// Gives the groups the colour that saves the most, free or not.
void Shortener::improve(Movers Members) {
  SmallVector<Location> Old;
  Mask Allowed = ~Mask(0), Free = ~Mask(0);
  Cost Before = 0;
  for (const Group *G : Members) {
    Old.push_back(colorOf(*G));
    Before += lift(*G);
  }
  ColorScores Saved{};
  for (const Group *G : Members) {
    score(*G, Saved);
    Allowed &= G->Allowed;
    Free &= freeColors(*G);
    for (const Accord &Wish : G->Accords)
      if (Wish.First < Wish.Second && A[Wish.First] == Undecided &&
          Wish.Via == SameColor)
        Before -= Wish.Saving;
  }
  bool TakesFree = Free && Saved[highest(Saved, Free)] > Before;
  if (TakesFree)
    Before = Saved[highest(Saved, Free)];

  for (Mask Untried = Allowed & ~Free; Untried && StepsLeft > 0;) {
    Location Color = highest(Saved, Untried);
    Untried &= ~bit(Color);
    if (Saved[Color] <= Before)
      break;
    if (displace(Members, Color, Before))
      return;
  }
  for (auto [G, Color] : zip_equal(Members, Old))
    paint(*G, TakesFree ? highest(Saved, Free) : Color);
}

/// Joins the groups along their accords. The densest in savings come first.
std::vector<Chain> Shortener::findChains() const {
  std::vector<Chain> Chains;
  for (const Group &G : Groups) {
    Chain &Alone =
        Chains.emplace_back(Chain{{&G}, ~0u, 0, G.ShortSaving, G.Length});
    for (SpanId S : G.Spans) {
      Alone.Begin = std::min(Alone.Begin, P.Spans[S].Begin);
      Alone.End = std::max(Alone.End, P.Spans[S].End);
    }
  }
  DisjointSets Joined(Groups.size());
  for (auto [First, Second, Via, Saving] : P.Accords) {
    if (Via != SameColor || GroupOf[First] == NoGroup ||
        GroupOf[Second] == NoGroup || !Groups[GroupOf[First]].Allowed ||
        !Groups[GroupOf[Second]].Allowed)
      continue;
    unsigned X = Joined.find(GroupOf[First]), Y = Joined.find(GroupOf[Second]);
    Chain &Kept = Chains[std::min(X, Y)], &Gone = Chains[std::max(X, Y)];
    if ((Kept.Begin < Gone.End && Gone.Begin < Kept.End) ||
        Kept.Groups.size() + Gone.Groups.size() > weights::MaxChain)
      continue;
    Joined.join(X, Y);
    Kept.Groups.append(std::exchange(Gone.Groups, {}));
    Kept.Begin = std::min(Kept.Begin, Gone.Begin);
    Kept.End = std::max(Kept.End, Gone.End);
    Kept.ShortSaving += Gone.ShortSaving;
    Kept.Length += Gone.Length;
  }
  erase_if(Chains, [](const Chain &C) {
    return C.Groups.empty() || !C.Groups.front()->Allowed;
  });
  auto Rank = [](const Chain &C) {
    return std::pair(-double(C.ShortSaving) / C.Length, C.Groups.front());
  };
  sort(Chains,
       [&](const Chain &X, const Chain &Y) { return Rank(X) < Rank(Y); });
  return Chains;
}

void Shortener::run() {
  StepsLeft = int64_t(weights::ShortenSteps) * P.numSlots();
  std::vector<Chain> Chains = findChains();
  for (const Chain &C : reverse(Chains))
    for (const Group *G : C.Groups)
      if (Mask Short = P.palette(G->Spans.front()).Short;
          Short & bit(colorOf(*G)))
        if (Mask Long = freeColors(*G) & ~Short)
          paint(*G, countr_zero(Long));
  for (unsigned Round = 0; Round != weights::ShortenRounds; ++Round)
    for (const Chain &C : Chains) {
      if (C.Groups.size() > 1)
        improve(C.Groups);
      for (const Group *G : C.Groups)
        improve(G);
    }
}

void coloring::shorten(Assignment &A) {
  if (!A.P.Accords.empty() || !A.P.ShortSavings.empty())
    Shortener(A).run();
}
