//===- Recolor.cpp - Removing what copies remain --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Local search over a complete assignment. Each copy or reload names a register
// that would remove it. The few values that hold that register are evicted and
// routed another way, and the change stays if the total cost falls. The
// search is bounded by steps, so its result repeats, and the values that cost
// the most for their length go first.
//
//===----------------------------------------------------------------------===//

#include "Solver/Phases.h"
#include "Solver/Router.h"
#include "Solver/Webs.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

/// Giving Color to the web of spans named Web would save Gain.
struct Wish {
  unsigned Web;
  Location Color;
  Cost Gain;
};

class Recolorer {
public:
  Recolorer(Assignment &A, Router &R) : A(A), P(A.P), R(R) {}
  void run();

private:
  SmallVector<Wish> findWishes(const LiveValue &V, DisjointSets &W) const;
  bool grant(ValueId Id, DisjointSets &W, const Wish &Wanted);
  void improve(ValueId Id);

  Assignment &A;
  const Problem &P;
  Router &R;
  Cost LeastGain = 0;
};

} // namespace

SmallVector<Wish> Recolorer::findWishes(const LiveValue &V,
                                        DisjointSets &W) const {
  ArrayRef<Location> Where = A.locations(V);
  SmallVector<Wish> Wishes;
  auto Add = [&](unsigned I, Location Color, Cost Gain) {
    if (isColor(Color) && Color != Where[I] &&
        P.spans(V)[I].Allowed & bit(Color))
      Wishes.push_back({W.find(I), Color, Gain});
  };
  for (auto [I, S] : enumerate(P.spans(V)))
    if (isColor(Where[I]))
      Add(I, A.wantedColor(V.FirstSpan + I), S.Weight);
  for (const Link &L : P.links(V))
    if (Cost Gain = P.moveCost(V, L, Where[L.From], Where[L.To])) {
      Add(L.From, Where[L.To], Gain);
      Add(L.To, Where[L.From], Gain);
    }

  sort(Wishes, [](const Wish &X, const Wish &Y) {
    return std::tie(X.Web, X.Color) < std::tie(Y.Web, Y.Color);
  });
  SmallVector<Wish> Merged;
  for (const Wish &Next : Wishes) {
    if (!Merged.empty() && Merged.back().Web == Next.Web &&
        Merged.back().Color == Next.Color)
      Merged.back().Gain += Next.Gain;
    else
      Merged.push_back(Next);
  }
  erase_if(Merged, [&](const Wish &X) { return X.Gain < LeastGain; });
  sort(Merged, [](const Wish &X, const Wish &Y) {
    return std::tie(Y.Gain, X.Web, X.Color) < std::tie(X.Gain, Y.Web, Y.Color);
  });
  return Merged;
}

bool Recolorer::grant(ValueId Id, DisjointSets &W, const Wish &Wanted) {
  const LiveValue &V = P.Values[Id];
  SmallVector<SpanId> Web;
  for (unsigned I = Wanted.Web; I != V.size(); ++I) {
    if (W.find(I) != Wanted.Web)
      continue;
    if (P.spans(V)[I].Allowed & bit(Wanted.Color))
      Web.push_back(V.FirstSpan + I);
    else if (P.spans(V)[I].Weight >= Wanted.Gain)
      return false;
  }

  // Many short values are as quick to move as one long one.
  int SpansLeft = weights::EvictedSpans + weights::EvictedPerSpan * Web.size();
  SmallVector<SpanId> Blockers;
  SmallDenseSet<ValueId, 16> Evicted;
  for (SpanId S : Web) {
    if (A.freeColors(S) & bit(Wanted.Color))
      continue;
    unsigned Known = Blockers.size();
    A.findBlockers(S, Wanted.Color, Blockers);
    for (SpanId Blocker : drop_begin(Blockers, Known))
      if (ValueId Other = P.Spans[Blocker].Value; Evicted.insert(Other).second)
        SpansLeft -= P.Values[Other].size();
    if (Evicted.size() > weights::EvictedValues && SpansLeft < 0)
      return false;
  }
  if (Evicted.empty())
    return false;

  return A.attempt([&] { return R.evict(Blockers, 0, Id); });
}

void Recolorer::improve(ValueId Id) {
  const LiveValue &V = P.Values[Id];
  R.route(Id);
  R.tryCalleeSaved(Id);

  DisjointSets W = findWebs(P.links(V), A.locations(V));
  SmallVector<Wish> Wishes = findWishes(V, W);
  for (const Wish &Wanted : ArrayRef(Wishes).take_front(weights::MaxWishes))
    grant(Id, W, Wanted);
}

void Recolorer::run() {
  uint64_t Limit = R.steps() + weights::RecolorSteps + P.Spans.size();
  LeastGain = std::max<Cost>(1, A.totalCost() / weights::WorthRecoloring);
  std::vector<std::pair<Cost, ValueId>> Costly;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id)
    if (Cost C = A.valueCost(Id); C >= LeastGain)
      Costly.emplace_back(-C / P.Values[Id].size(), Id);
  sort(Costly);
  for (auto [C, Id] : Costly)
    if (R.steps() < Limit)
      improve(Id);
}

void coloring::recolor(Assignment &A, Router &R) { Recolorer(A, R).run(); }
