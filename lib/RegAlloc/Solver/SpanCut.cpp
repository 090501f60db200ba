//===- SpanCut.cpp - Spill code by minimum cut ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/SpanCut.h"

using namespace llvm;
using namespace llvm::coloring;

using Term = MinCut::Term;

void SpanCut::start(const LiveValue &V) {
  Steps += V.size();
  Cut.reset(2 * V.size(), V.size() + 2 * P.links(V).size());
  Taken.resize_for_overwrite(V.size());
}

void SpanCut::addStaleness(const LiveValue &V, ArrayRef<bool> Stored) {
  Stale.assign(V.size(), MinCut::False);
  if (V.RematCost)
    return;
  ArrayRef<Span> Spans = P.spans(V);
  for (unsigned I = 0; I != V.size(); ++I) {
    SpanId Leader = Spans[I].Follows;
    if (Spans[I].Defines) {
      Stale[I] = Taken[I];
    } else if (Taken[I] == MinCut::False || (!Stored.empty() && Stored[I])) {
      continue;
    } else if (Leader != NoSpan && Taken[Leader] == Taken[I]) {
      Stale[I] = Stale[Leader];
    } else {
      // With a stale slot, the value has to be in a register.
      Stale[I] = Cut.addVariable();
      Cut.addImplication(Stale[I], Taken[I], Infinite);
    }
  }
}

/// \pre Taken says whether each span is in its register of \p Where, or else in
/// memory.
Cost SpanCut::addLinksAndSolve(const LiveValue &V, ArrayRef<Location> Where,
                               ArrayRef<bool> Stored) {
  addStaleness(V, Stored);
  for (const Link &L : P.links(V)) {
    Cost Copy = Where[L.From] != Where[L.To] ? P.copyCost(L) : 0;
    Cut.addCost(Taken[L.To], 0, Copy);
    Cut.addImplication(Taken[L.To], Taken[L.From], P.reloadCost(V, L) - Copy);
    Cut.addImplication(Stale[L.From], Stale[L.To], P.storeCost(L));
  }
  return Cut.minimize();
}

Cost SpanCut::spill(const LiveValue &V, MutableArrayRef<Location> Where,
                    ArrayRef<Cost> Prices, ArrayRef<bool> Stored) {
  start(V);
  ArrayRef<Span> Spans = P.spans(V);
  for (unsigned I = 0; I != V.size(); ++I) {
    Cost Price = Prices.empty() ? 0 : Prices[I];
    SpanId Id = V.FirstSpan + I, Leader = Spans[I].Follows;
    if (Spans[I].isReference()) {
      Cost InMemory = A.memoryCost(Id);
      Taken[I] = Where[I] == Memory     ? MinCut::False
                 : InMemory == Infinite ? MinCut::True
                                        : Cut.addVariable();
      Cut.addCost(Taken[I], InMemory, Price + A.copyCost(Id, Where[I]));
    } else if (Where[I] == Memory) {
      Taken[I] = MinCut::False;
    } else if (Leader != NoSpan && !Price && Where[Leader] == Where[I]) {
      Taken[I] = Taken[Leader];
    } else {
      Taken[I] = Cut.addVariable();
      Cut.addCost(Taken[I], 0, Price);
    }
  }
  Cost Total = addLinksAndSolve(V, Where, Stored);
  for (unsigned I = 0; I != V.size(); ++I)
    Where[I] = Cut.valueOf(Taken[I]) ? Where[I] : Memory;
  return Total;
}

Cost SpanCut::evaluate(const LiveValue &V, ArrayRef<Location> Where) {
  start(V);
  Cost Total = 0;
  for (unsigned I = 0; I != V.size(); ++I) {
    Taken[I] = Where[I] == Memory ? MinCut::False : MinCut::True;
    Total += A.spanCost(V.FirstSpan + I, Where[I]);
  }
  if (is_contained(Where, Memory))
    return Total + addLinksAndSolve(V, Where, {});
  Stale.assign(V.size(), MinCut::False);
  for (const Link &L : P.links(V))
    Total += Where[L.From] != Where[L.To] ? P.copyCost(L) : 0;
  return Total;
}

bool SpanCut::offer(const LiveValue &V, MutableArrayRef<Location> Where,
                    Location Color, ArrayRef<Mask> Free) {
  start(V);
  ArrayRef<Span> Spans = P.spans(V);
  for (unsigned I = 0; I != V.size(); ++I) {
    SpanId Id = V.FirstSpan + I, Leader = Spans[I].Follows;
    if (Where[I] == Color || !(Free[I] & bit(Color))) {
      Taken[I] = MinCut::False;
    } else if (Leader != NoSpan && Taken[Leader] != MinCut::False &&
               Where[Leader] == Where[I]) {
      Taken[I] = Taken[Leader];
    } else {
      Cost Kept = A.spanCost(Id, Where[I]);
      Taken[I] = Kept == Infinite ? MinCut::True : Cut.addVariable();
      Cut.addCost(Taken[I], Kept, A.spanCost(Id, Color));
    }
  }
  for (const Link &L : P.links(V)) {
    Term From = Taken[L.From], To = Taken[L.To];
    if (From != To)
      Cut.addCost(From, To, P.moveCost(V, L, Where[L.From], Where[L.To]),
                  P.moveCost(V, L, Where[L.From], Color),
                  P.moveCost(V, L, Color, Where[L.To]), 0);
  }
  Cut.minimize();
  bool Changed = false;
  for (unsigned I = 0; I != V.size(); ++I) {
    bool Moves = Cut.valueOf(Taken[I]);
    Where[I] = Moves ? Color : Where[I];
    Changed |= Moves;
  }
  return Changed;
}
