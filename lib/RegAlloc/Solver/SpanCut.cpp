//===- SpanCut.cpp - Spill code by minimum cut ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/SpanCut.h"

using namespace llvm;
using namespace llvm::coloring;

void SpanCut::addMoves(const Variable &V, ArrayRef<Location> Base,
                       ArrayRef<Location> Offer, ArrayRef<Cost> Prices) {
  Steps += V.size();
  Cut.clear();
  Stale.clear();
  Taken.resize(V.size());
  ArrayRef<Span> Spans = A.P.spans(V);
  for (unsigned I = 0; I != V.size(); ++I) {
    Cost Kept = A.spanCost(V.FirstSpan + I, Base[I]);
    if (Base[I] == Offer[I]) {
      Taken[I] = MinCut::False;
      Cut.addCost(Taken[I], Kept, Kept);
      continue;
    }
    Cost Price = Prices.empty() ? 0 : Prices[I];
    if (SpanId Leader = Spans[I].Follows; Leader != NoSpan && !Price &&
                                          Base[Leader] == Base[I] &&
                                          Offer[Leader] == Offer[I]) {
      Taken[I] = Taken[Leader];
      continue;
    }
    Taken[I] = Kept == Infinite ? MinCut::True : Cut.addVariable();
    Cut.addCost(Taken[I], Kept, Price + A.spanCost(V.FirstSpan + I, Offer[I]));
  }
  for (const Link &L : A.P.links(V)) {
    MinCut::Term From = Taken[L.From], To = Taken[L.To];
    if (From == To && Base[L.From] == Base[L.To] &&
        Offer[L.From] == Offer[L.To])
      continue;
    Cut.addCost(From, To, V.moveCost(L, Base[L.From], Base[L.To]),
                V.moveCost(L, Base[L.From], Offer[L.To]),
                V.moveCost(L, Offer[L.From], Base[L.To]),
                V.moveCost(L, Offer[L.From], Offer[L.To]));
  }
}

void SpanCut::addStores(const Variable &V, ArrayRef<Location> Base,
                        ArrayRef<bool> Stored) {
  if (V.RematCost || !is_contained(Base, Memory))
    return;
  ArrayRef<Span> Spans = A.P.spans(V);
  auto InRegister = [&](unsigned I) {
    return Base[I] == Memory ? Taken[I] : MinCut::True;
  };
  Stale.resize(V.size());
  for (unsigned I = 0; I != V.size(); ++I) {
    SpanId Leader = Spans[I].Follows;
    if (Spans[I].Defines || InRegister(I) == MinCut::False) {
      Stale[I] = InRegister(I);
    } else if (!Stored.empty() && Stored[I]) {
      Stale[I] = MinCut::False;
    } else if (Leader != NoSpan && InRegister(Leader) == InRegister(I)) {
      Stale[I] = Stale[Leader];
    } else {
      // With a stale slot, the value has to be in a register.
      Stale[I] = Cut.addVariable();
      Cut.addImplication(Stale[I], InRegister(I), Infinite);
    }
  }
  for (const Link &L : A.P.links(V))
    Cut.addImplication(Stale[L.From], Stale[L.To], L.MemoryCost);
}

bool SpanCut::takeOffers(MutableArrayRef<Location> Base,
                         ArrayRef<Location> Offer) {
  bool Changed = false;
  for (unsigned I = 0; I != Base.size(); ++I)
    if (Cut.valueOf(Taken[I])) {
      Base[I] = Offer[I];
      Changed = true;
    }
  return Changed;
}

Cost SpanCut::choose(const Variable &V, MutableArrayRef<Location> Base,
                     ArrayRef<Location> Offer, ArrayRef<Cost> Prices,
                     ArrayRef<bool> Stored) {
  addMoves(V, Base, Offer, Prices);
  addStores(V, Base, Stored);
  Cost Total = Cut.minimize();
  takeOffers(Base, Offer);
  return Total;
}

bool SpanCut::chooseRegisters(const Variable &V, MutableArrayRef<Location> Base,
                              ArrayRef<Location> Offer) {
  addMoves(V, Base, Offer);
  Cut.minimize();
  return takeOffers(Base, Offer);
}

Cost SpanCut::evaluate(const Variable &V, ArrayRef<Location> Where) {
  addMoves(V, Where, Where);
  addStores(V, Where);
  return Cut.minimize();
}
