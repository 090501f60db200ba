//===- Assignment.cpp - Where each span is --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Assignment.h"

using namespace llvm;
using namespace llvm::coloring;

/// An idle span with one way in can follow its predecessor: code on the way in
/// could as well go on the ways out.
static void findFollowers(Problem &P, const Variable &V) {
  // With more, the same code would be repeated too often.
  constexpr unsigned MaxWaysOut = 2;
  struct Ways {
    unsigned In = 0, Out = 0;
    bool FixedOut = false;
  };
  SmallVector<Ways, 64> Count(V.size());
  for (const Link &L : P.links(V)) {
    ++Count[L.To].In;
    ++Count[L.From].Out;
    Count[L.From].FixedOut |= L.isFixed();
  }
  for (const Link &L : P.links(V)) {
    Span &To = P.Spans[V.FirstSpan + L.To];
    const Ways &W = Count[L.To];
    if (!To.IsReference && W.In == 1 && L.From < L.To &&
        (L.isFixed() || (!W.FixedOut && W.Out <= MaxWaysOut)))
      To.Follows = L.From;
  }
}

Assignment::Assignment(Problem &P)
    : P(P), Where(P.Spans.size(), Undecided), InBuckets(P.Spans.size()),
      Banks(P.Banks.size()), Folded(P.NumSlots / SlotsPerInstr),
      AddedCost(P.Values.size()) {
  for (const Variable &V : P.Values)
    findFollowers(P, V);
  for (BankState &B : Banks) {
    B.Busy.resize(P.NumSlots);
    B.Buckets.resize(P.NumSlots / SlotsPerBucket + 1);
  }
}

/// Adds a span to the tables (+1), or takes it out of them (-1).
void Assignment::account(SpanId Id, int Sign) {
  Location L = Where[Id];
  if (L == Undecided)
    return;
  const Span &S = P.Spans[Id];
  const Variable &V = P.Values[S.Owner];
  if (L == Memory) {
    if (S.TakesMemoryOperand)
      Folded[S.instr()] += Sign;
    if (!V.RematCost)
      SpansOnStack += Sign;
    return;
  }
  Sum += Sign * copyCost(Id, L);
  BankState &B = Banks[V.Registers->BankId];
  Mask Lanes = V.Registers->Lanes[L];
  for (Mask &Busy : MutableArrayRef(B.Busy).slice(S.Begin, S.End - S.Begin))
    Busy ^= Lanes;
  forEachBit(Lanes, [&](unsigned Lane) {
    B.Users[Lane] += Sign;
    B.ReferenceWeights[Lane] += onlyIf(S.IsReference, Sign * S.Weight);
    B.Used = B.Users[Lane] ? B.Used | bit(Lane) : B.Used & ~bit(Lane);
  });
  if (InBuckets[Id])
    return;
  InBuckets[Id] = true;
  for (Slot I = S.Begin / SlotsPerBucket; I * SlotsPerBucket < S.End; ++I)
    B.Buckets[I].push_back(Id);
}

void Assignment::move(SpanId S, Location L) {
  account(S, -1);
  Where[S] = L;
  account(S, +1);
}

void Assignment::set(SpanId S, Location L) {
  if (Where[S] == L)
    return;
  if (OpenAttempts)
    OldLocations.emplace_back(S, Where[S]);
  move(S, L);
}

void Assignment::place(ValueId Id, ArrayRef<Location> Locations, Cost Total) {
  const Variable &V = P.Values[Id];
  for (SpanId S : V.spanIds()) {
    set(S, Locations[S - V.FirstSpan]);
    Total -= copyCost(S, Where[S]);
  }
  if (OpenAttempts)
    OldCosts.emplace_back(Id, AddedCost[Id]);
  Sum += Total - std::exchange(AddedCost[Id], Total);
}

Mask Assignment::freeColors(SpanId Id) const {
  const Span &S = P.Spans[Id];
  const Palette &Registers = P.palette(Id);
  const Mask *Busy = Banks[Registers.BankId].Busy.data();
  Mask Others = isColor(Where[Id]) ? ~Registers.Lanes[Where[Id]] : ~Mask(0);
  Mask Free = S.Allowed;
  // Go by pieces, to stop early in a long and crowded span.
  for (Slot I = S.Begin; I != S.End && Free;) {
    Mask Lanes = 0;
    for (Slot End = std::min(S.End, I + SlotsPerBucket); I != End; ++I)
      Lanes |= Busy[I];
    Free &= ~Registers.colorsTouching(Lanes & Others);
  }
  return Free;
}

void Assignment::findBlockers(SpanId Id, Location Color,
                              SmallVectorImpl<SpanId> &Blockers) const {
  const Span &S = P.Spans[Id];
  const Palette &Registers = P.palette(Id);
  const BankState &B = Banks[Registers.BankId];
  for (Slot I = S.Begin / SlotsPerBucket; I * SlotsPerBucket < S.End; ++I)
    for (SpanId Other : B.Buckets[I]) {
      if (!isColor(Where[Other]) || Other == Id)
        continue;
      const Span &O = P.Spans[Other];
      // Report each span in the first bucket where the two overlap.
      if (O.Begin < S.End && S.Begin < O.End &&
          std::max(O.Begin, S.Begin) / SlotsPerBucket == I &&
          P.palette(Other).Lanes[Where[Other]] & Registers.Lanes[Color])
        Blockers.push_back(Other);
    }
}

Cost Assignment::valueCost(ValueId V) const {
  Cost Total = AddedCost[V];
  for (SpanId S : P.Values[V].spanIds())
    Total += copyCost(S, Where[S]);
  return Total;
}

Cost Assignment::totalCost() const {
  unsigned Saved = 0;
  for (unsigned I = 0; I != Banks.size(); ++I)
    Saved += popcount(Banks[I].Used & P.Banks[I].Unsaved);
  return Sum + P.frameCost(Saved, SpansOnStack);
}

bool Assignment::attempt(function_ref<bool()> Change) {
  size_t NumLocations = OldLocations.size(), NumCosts = OldCosts.size();
  Cost Before = totalCost();
  ++OpenAttempts;
  bool Keep = Change() && totalCost() < Before;
  --OpenAttempts;
  if (!Keep) {
    for (; OldLocations.size() != NumLocations; OldLocations.pop_back())
      move(OldLocations.back().first, OldLocations.back().second);
    for (; OldCosts.size() != NumCosts; OldCosts.pop_back()) {
      auto [V, Old] = OldCosts.back();
      Sum += Old - std::exchange(AddedCost[V], Old);
    }
  } else if (!OpenAttempts) {
    OldLocations.clear();
    OldCosts.clear();
  }
  return Keep;
}
