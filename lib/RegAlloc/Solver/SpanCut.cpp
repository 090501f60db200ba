//===- SpanCut.cpp - Spill code by minimum cut ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/SpanCut.h"

using namespace llvm;
using namespace llvm::coloring;

void SpanCut::addMoves(const Variable &V, ArrayRef<Location> Base,
                       ArrayRef<Location> Offer) {
  Steps += V.size();
  Cut.clear();
  Stale.clear();
  Taken.resize(V.size());
  for (unsigned I = 0; I != V.size(); ++I) {
    Cost Kept = A.spanCost(V.FirstSpan + I, Base[I]);
    if (Base[I] == Offer[I]) {
      Taken[I] = MinCut::False;
      Cut.addCost(Taken[I], Kept, Kept);
      continue;
    }
    Taken[I] = Kept == Infinite ? MinCut::True : Cut.addVariable();
    Cut.addCost(Taken[I], Kept, A.spanCost(V.FirstSpan + I, Offer[I]));
  }
  for (const Link &L : A.P.links(V))
    Cut.addCost(Taken[L.From], Taken[L.To],
                V.moveCost(L, Base[L.From], Base[L.To]),
                V.moveCost(L, Base[L.From], Offer[L.To]),
                V.moveCost(L, Offer[L.From], Base[L.To]),
                V.moveCost(L, Offer[L.From], Offer[L.To]));
}

void SpanCut::addStores(const Variable &V, ArrayRef<Location> Base) {
  if (V.RematCost || !is_contained(Base, Memory))
    return;
  ArrayRef<Span> Spans = A.P.spans(V);
  Stale.resize(V.size());
  for (unsigned I = 0; I != V.size(); ++I) {
    MinCut::Term InRegister = Base[I] == Memory ? Taken[I] : MinCut::True;
    if (Spans[I].Defines || InRegister == MinCut::False) {
      Stale[I] = InRegister;
      continue;
    }
    // With a stale slot, the value has to be in a register.
    Stale[I] = Cut.addVariable();
    Cut.addCost(Stale[I], InRegister, 0, 0, Infinite, 0);
  }
  for (const Link &L : A.P.links(V))
    Cut.addCost(Stale[L.From], Stale[L.To], 0, 0, L.MemoryCost, 0);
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
                     ArrayRef<Location> Offer, ArrayRef<Cost> Prices) {
  addMoves(V, Base, Offer);
  addStores(V, Base);
  for (unsigned I = 0; I != Prices.size(); ++I)
    Cut.addCost(Taken[I], 0, Prices[I]);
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
