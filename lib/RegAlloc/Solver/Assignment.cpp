//===- Assignment.cpp - Where each span is --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Assignment.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

Assignment::Assignment(const Problem &P, FoldPricer PriceFold)
    : P(P), PriceFold(PriceFold), FoldPrices(P.Spans.size()),
      Where(P.Spans.size(), Undecided), InBuckets(P.Spans.size()),
      Banks(P.Banks.size()), Folded(P.numSlots() / SlotsPerInstr),
      AddedCost(P.Values.size()) {
  for (BankState &B : Banks) {
    B.Busy.resize(P.numSlots());
    B.Buckets.resize(P.numSlots() / SlotsPerBucket + 1);
  }
}

/// Adds a span to the tables (+1), or takes it out of them (-1).
void Assignment::account(SpanId Id, int Sign) {
  Location L = Where[Id];
  if (L == Undecided)
    return;
  const Span &S = P.Spans[Id];
  const LiveValue &V = P.Values[S.Value];
  if (L == Memory) {
    if (S.Kind == Role::Operand)
      Folded[S.instr()] += Sign;
    if (!V.RematCost)
      SpansOnStack += Sign;
    return;
  }
  Sum += Sign * copyCost(Id, L);
  BankState &B = Banks[V.Registers->BankId];
  Mask Lanes = V.Registers->Lanes[L];
  for (Mask &Busy : MutableArrayRef(B.Busy).slice(S.Begin, S.End - S.Begin)) {
    assert((Busy & Lanes) == (Sign > 0 ? 0 : Lanes) && "two spans in one lane");
    Busy ^= Lanes;
  }
  forEachBit(L == V.Home ? 0 : Lanes, [&](unsigned Lane) {
    B.Users[Lane] += Sign;
    B.ReferenceWeights[Lane] += S.isReference() ? Sign * S.Weight : 0;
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
  assert((!isColor(L) || P.Spans[S].Allowed & bit(L)) && "a forbidden colour");
  if (Where[S] == L)
    return;
  if (OpenAttempts)
    OldLocations.emplace_back(S, Where[S]);
  move(S, L);
}

void Assignment::place(ValueId Id, ArrayRef<Location> Locations, Cost Total) {
  const LiveValue &V = P.Values[Id];
  assert(Locations.size() == V.size() && isPossible(Total));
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
    assert(totalCost() == Before && "an attempt was not undone");
  } else if (!OpenAttempts) {
    OldLocations.clear();
    OldCosts.clear();
  }
  return Keep;
}

bool Assignment::isConsistent() const {
  Assignment Fresh(P, PriceFold);
  for (SpanId S = 0; S != Where.size(); ++S)
    Fresh.set(S, Where[S]);
  for (Cost Added : AddedCost)
    Fresh.Sum += Added;
  auto Tables = [](const BankState &B) {
    return std::tie(B.Busy, B.Users, B.ReferenceWeights, B.Used);
  };
  for (auto [Ours, Theirs] : zip_equal(Banks, Fresh.Banks))
    if (Tables(Ours) != Tables(Theirs))
      return false;
  return !OpenAttempts && Sum == Fresh.Sum && Folded == Fresh.Folded &&
         SpansOnStack == Fresh.SpansOnStack;
}
