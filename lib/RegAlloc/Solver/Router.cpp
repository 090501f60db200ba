//===- Router.cpp - The best places for one value -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Router.h"
#include "Solver/Webs.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

/// The one colour for \p Spans that leaves the fewest copies, and their cost.
Location Router::bestColor(const LiveValue &V, ArrayRef<unsigned> Spans,
                           Mask Choices, Cost &Copies) {
  ColorScores Saved;
  forEachBit(Choices, [&](unsigned C) { Saved[C] = 0; });
  Copies = 0;
  for (unsigned I : Spans) {
    Location Wanted = A.wantedColor(V.FirstSpan + I);
    if (!isColor(Wanted) && Wanted != Unmatched)
      continue;
    Cost Weight = P.Spans[V.FirstSpan + I].Weight;
    Copies += Weight;
    if (isColor(Wanted) && Choices & bit(Wanted))
      Saved[Wanted] += Weight;
  }
  Location Best = highest(Saved, Choices);
  Location Now = A[V.FirstSpan + Spans.front()];
  if (isColor(Now) && Choices & bit(Now) && Saved[Now] == Saved[Best])
    Best = Now;
  Copies -= Saved[Best];
  return Best;
}

/// Colours spans that have no free colour in common, with few colours.
void Router::cover(const LiveValue &V, Placement &Where,
                   SmallVector<unsigned> Spans) {
  for (unsigned Round = 0; !Spans.empty(); ++Round) {
    ColorScores Served{};
    Mask Choices = 0;
    for (unsigned I : Spans) {
      Choices |= Free[I];
      Cost Weight = P.Spans[V.FirstSpan + I].Weight;
      forEachBit(Free[I], [&](unsigned C) { Served[C] += Weight; });
    }
    Location Color = highest(Served, Choices);
    Cut.offer(V, Where, Color, Free);
    erase_if(Spans, [&](unsigned I) {
      return Free[I] & bit(Color) ||
             (Round >= weights::MaxOptionalColors &&
              A.spanCost(V.FirstSpan + I, Where[I]) < Infinite);
    });
  }
}

/// Decides where to be in a register as if any free one would do, and then
/// which. Returns the cost, or nothing if \p Limit cannot be beaten.
std::optional<Cost> Router::placeAfresh(const LiveValue &V, Placement &Where,
                                        Cost Limit) {
  Where.resize_for_overwrite(V.size());
  for (unsigned I = 0; I != V.size(); ++I)
    Where[I] = Free[I] && (MaySplit || P.spans(V)[I].isReference()) ? Undecided
                                                                    : Memory;
  Cost Least = Cut.spill(V, Where);
  if (Least >= Limit && Limit < Infinite)
    return std::nullopt;

  DisjointSets W = findWebs(P.links(V), Where);
  SmallVector<std::pair<unsigned, unsigned>, 64> ByWeb;
  for (unsigned I = 0; I != V.size(); ++I)
    if (Where[I] != Memory)
      ByWeb.emplace_back(W.find(I), I);
  sort(ByWeb);
  SmallVector<unsigned> Web, Mixed;
  bool HasCopies = false;
  for (unsigned Next = 0; Next != ByWeb.size();) {
    Web.clear();
    Mask Common = ~Mask(0);
    for (unsigned Name = ByWeb[Next].first;
         Next != ByWeb.size() && ByWeb[Next].first == Name; ++Next) {
      Web.push_back(ByWeb[Next].second);
      Common &= Free[Web.back()];
    }
    Cost Copies = 0;
    Location Chosen = Common ? bestColor(V, Web, Common, Copies) : Memory;
    HasCopies |= Copies != 0;
    for (unsigned I : Web)
      Where[I] = Chosen;
    if (!Common)
      Mixed.append(Web);
  }
  if (Mixed.empty() && !HasCopies)
    return Least;
  cover(V, Where, std::move(Mixed));
  return Cut.spill(V, Where);
}

/// Offers the colours on the other side of the value's costliest copies.
bool Router::removeCopies(const LiveValue &V, Placement &Where) {
  ColorScores Gain{};
  Mask Choices = 0;
  auto Want = [&](unsigned I, Location Color, Cost Weight) {
    if (!isColor(Color) || Where[I] == Color || !(Free[I] & bit(Color)))
      return;
    Gain[Color] += Weight;
    Choices |= bit(Color);
  };
  for (auto [I, S] : enumerate(P.spans(V)))
    Want(I, A.wantedColor(V.FirstSpan + I), S.Weight);
  for (const Link &L : P.links(V)) {
    if (Where[L.From] == Where[L.To] || Where[L.To] == Memory)
      continue;
    Want(L.From, Where[L.To], P.copyCost(L));
    Want(L.To, Where[L.From], P.copyCost(L));
  }
  bool Changed = false;
  for (unsigned Round = 0; Choices && Round != weights::MaxOffers; ++Round) {
    Location Color = highest(Gain, Choices);
    Choices &= ~bit(Color);
    Changed |= Cut.offer(V, Where, Color, Free);
  }
  return Changed;
}

bool Router::route(ValueId Id, Cost Limit, Mask AlsoOpen) {
  bool IsWhole = !is_contained(A.locations(P.Values[Id]), Undecided);
  return improveOn(Id, IsWhole ? A.valueCost(Id) : Infinite, Limit, AlsoOpen);
}

bool Router::routeAnew(ValueId Id) {
  return improveOn(Id, accept(Id) ? A.valueCost(Id) : Infinite, Infinite, 0);
}

/// \p BestCost is that of the value where it stands, or Infinite if it cannot
/// stay there.
bool Router::improveOn(ValueId Id, Cost BestCost, Cost Limit, Mask AlsoOpen) {
  const LiveValue &V = P.Values[Id];
  Cut.Steps += V.size();
  Mask Closed = V.Registers->colorsTouching(A.closedLanes(V.Registers->BankId) &
                                            ~AlsoOpen);
  if (isColor(V.Home))
    Closed &= ~bit(V.Home);
  Free.resize(V.size());
  Mask Common = ~Mask(0);
  for (unsigned I = 0; I != V.size(); ++I) {
    Free[I] = A.freeColors(V.FirstSpan + I) & ~Closed;
    Common &= Free[I];
  }

  Placement Best(A.locations(V));
  Placement Fresh;
  Cost FreshCost;
  if (Common) {
    Fresh.assign(V.size(),
                 bestColor(V, to_vector<64>(seq(V.size())), Common, FreshCost));
    if (V.RematCost && FreshCost && MaySplit)
      FreshCost = Cut.spill(V, Fresh);
  } else if (auto Placed = placeAfresh(V, Fresh, std::min(Limit, BestCost))) {
    FreshCost = *Placed;
  } else if (Limit <= BestCost) {
    return false;
  } else {
    FreshCost = BestCost;
  }
  if (FreshCost < BestCost || BestCost >= Infinite) {
    Best = std::move(Fresh);
    BestCost = FreshCost;
  }
  if (BestCost > 0 && MaySplit && removeCopies(V, Best))
    BestCost = V.RematCost || is_contained(Best, Memory)
                   ? Cut.spill(V, Best)
                   : Cut.evaluate(V, Best);

  if (isPossible(BestCost)) {
    A.place(Id, Best, BestCost);
    return true;
  }
  Stuck.clear();
  for (SpanId S : V.spanIds())
    if (A.spanCost(S, Best[S - V.FirstSpan]) >= Infinite)
      Stuck.push_back(S);
  // A definition that nothing may follow is stuck as well if it cannot flow on.
  for (const Link &L : P.links(V))
    if (L.isFixed() && P.spans(V)[L.From].Defines && Best[L.From] != Best[L.To])
      Stuck.push_back(V.FirstSpan + L.From);
  return false;
}

bool Router::evict(ArrayRef<SpanId> Spans, Cost Allowance,
                   std::optional<ValueId> Claimant) {
  SmallMapVector<ValueId, Cost, 8> OldCosts;
  for (SpanId S : Spans)
    if (ValueId Id = P.Spans[S].Value; !OldCosts.count(Id))
      OldCosts[Id] = A.valueCost(Id);
  Cost CostBefore = Claimant ? A.valueCost(*Claimant) : 0;
  for (SpanId S : Spans)
    A.set(S, Undecided);
  if (Claimant) {
    route(*Claimant);
    Allowance += CostBefore - A.valueCost(*Claimant);
  }
  // The short values go first, so that a failure comes cheaply.
  auto Order = OldCosts.takeVector();
  sort(Order, [&](const auto &X, const auto &Y) {
    return std::pair(P.Values[X.first].size(), X.first) <
           std::pair(P.Values[Y.first].size(), Y.first);
  });
  for (auto [Id, OldCost] : Order) {
    if (Allowance <= 0 || !route(Id, OldCost + Allowance))
      return false;
    Allowance -= A.valueCost(Id) - OldCost;
  }
  return true;
}

bool Router::tryCalleeSaved(ValueId Id) {
  const Palette &Registers = *P.Values[Id].Registers;
  Mask Closed = Registers.Colors &
                Registers.colorsTouching(A.closedLanes(Registers.BankId));
  if (!Closed || A.valueCost(Id) <= P.SaveCost)
    return false;
  return A.attempt([&] {
    return route(Id, A.valueCost(Id) - P.SaveCost,
                 Registers.Lanes[countr_zero(Closed)]);
  });
}

bool Router::accept(ValueId Id) {
  const LiveValue &V = P.Values[Id];
  Placement Where(A.locations(V));
  if (is_contained(Where, Undecided))
    return false;
  Cost Total = Cut.evaluate(V, Where);
  if (!isPossible(Total))
    return false;
  A.place(Id, Where, Total);
  return true;
}
