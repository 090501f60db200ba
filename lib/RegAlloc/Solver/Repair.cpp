//===- Repair.cpp - Values without a colour -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A value that colouring left out is routed through the gaps in several
// registers and through memory, the most used value first. A reference that
// finds every register taken evicts a neighbour, which is then routed in turn.
//
//===----------------------------------------------------------------------===//

#include "Solver/Phases.h"
#include "Solver/Router.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

class Repairer {
public:
  Repairer(Assignment &A, Router &R) : A(A), P(A.P), R(R) {}
  SpanId run();

private:
  SmallVector<SpanId> tiedSpans(SpanId Start) const;
  bool force(SpanId Stuck);

  Assignment &A;
  const Problem &P;
  Router &R;
  SetVector<ValueId> Pending;
  /// How often each span has evicted others. Those who had to fight for their
  /// place are evicted last, so that two do not take turns for ever.
  DenseMap<SpanId, unsigned> Fights;
};

} // namespace

/// The spans that must be in the same register as \p Start.
SmallVector<SpanId> Repairer::tiedSpans(SpanId Start) const {
  const Variable &V = P.Values[P.Spans[Start].Owner];
  SmallSetVector<SpanId, 8> Tied;
  Tied.insert(Start);
  for (unsigned Known = 0; Known != Tied.size();) {
    Known = Tied.size();
    for (const Link &L : P.links(V)) {
      SpanId From = V.FirstSpan + L.From, To = V.FirstSpan + L.To;
      if (L.isFixed() && Tied.contains(To))
        Tied.insert(From);
      else if (L.isFixed() && Tied.contains(From) && P.Spans[From].Defines)
        Tied.insert(To);
    }
  }
  return SmallVector<SpanId>(Tied.getArrayRef());
}

/// Gives a reference the register that is cheapest to clear.
bool Repairer::force(SpanId Stuck) {
  constexpr unsigned MaxFights = 32;
  if (++Fights[Stuck] > MaxFights)
    return false;
  SmallVector<SpanId> Group = tiedSpans(Stuck);
  Mask Choices = ~Mask(0);
  for (SpanId S : Group)
    Choices &= P.Spans[S].Allowed;
  if (!Choices)
    return false;

  const Palette &Registers = P.palette(Stuck);
  Location Best = Undecided;
  double BestHarm = 0;
  SmallVector<SpanId> Victims;
  forEachBit(Choices, [&](unsigned Color) {
    SmallVector<SpanId> Blockers;
    for (SpanId S : Group)
      A.findBlockers(S, Color, Blockers);
    double Harm = 0;
    if (Registers.Lanes[Color] & A.closedLanes(Registers.BankId))
      Harm = P.saveCost();
    for (SpanId S : Blockers) {
      Harm += 2 * MemoryOpCost * P.Spans[S].Weight;
      if (P.Spans[S].IsReference)
        Harm += double(Infinite) * (1 + Fights.lookup(S));
    }
    if (Best == Undecided || Harm < BestHarm) {
      Best = Color;
      BestHarm = Harm;
      Victims = std::move(Blockers);
    }
  });
  for (SpanId S : Victims) {
    A.set(S, Undecided);
    Pending.insert(P.Spans[S].Owner);
  }
  for (SpanId S : Group)
    A.set(S, Best);
  return true;
}

SpanId Repairer::run() {
  std::vector<std::pair<Cost, ValueId>> Colorless;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id) {
    if (R.accept(Id))
      continue;
    Cost Use = 0;
    for (const Span &S : P.spans(P.Values[Id]))
      Use += S.IsReference ? S.Weight : 0;
    Colorless.emplace_back(Use, Id);
  }
  sort(Colorless);
  for (auto [Use, Id] : Colorless)
    Pending.insert(Id);

  while (!Pending.empty()) {
    ValueId Id = Pending.pop_back_val();
    while (!R.route(Id)) {
      if (R.stuckSpans().empty())
        return P.Values[Id].FirstSpan;
      for (SpanId S : R.stuckSpans())
        if (!force(S))
          return S;
    }
    R.tryCalleeSaved(Id);
  }
  return NoSpan;
}

SpanId coloring::repair(Assignment &A, Router &R) {
  return Repairer(A, R).run();
}
