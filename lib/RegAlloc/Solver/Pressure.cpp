//===- Pressure.cpp - Spilling before colouring ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs an ascending auction for the slots that have more live values than
// registers. In each round a register in such a slot costs more, and each value
// decides by minimum cut where it would rather be in memory. The first to leave
// are those that relieve the most for the least: a value that is idle all
// through a hot loop leaves before the loop, and keeps its register elsewhere.
//
// A call is a slot where only the callee-saved registers are on offer. Nothing
// is bought back: recolouring does that, where it pays.
//
// Requires that every span is Undecided.
//
//===----------------------------------------------------------------------===//

#include "Solver/Phases.h"
#include "Solver/SpanCut.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

class Auction {
public:
  Auction(Assignment &A, unsigned BankId) : A(A), P(A.P), Cut(A) {
    findCrowdedSlots(BankId);
  }
  void run();

private:
  void findCrowdedSlots(unsigned BankId);
  bool rankBidders(double Rate);
  void bid(const LiveValue &V, double Rate);
  void priceCopies(const LiveValue &V);
  void settle(const LiveValue &V);

  MutableArrayRef<int> excessIn(const Span &S) {
    return {Excess.data() + PointsBefore[S.Begin],
            Excess.data() + PointsBefore[S.End]};
  }

  Assignment &A;
  const Problem &P;
  SpanCut Cut;

  /// A point is a slot that was overfull at the start, or a run of like ones.
  std::vector<unsigned> PointsBefore;
  std::vector<int> Excess;
  std::vector<Cost> Weights;

  std::vector<ValueId> Bidders;
  std::vector<std::pair<double, ValueId>> Ranking;
  SmallVector<Cost, 0> Prices;
  /// By span. As prices rise, a stack slot that is up to date stays so.
  SmallVector<bool, 0> Stored;
};

} // namespace

void Auction::findCrowdedSlots(unsigned BankId) {
  std::vector<int> Change(P.numSlots() + 1);
  SmallVector<bool, 0> IsBorder(P.numSlots() + 1);
  for (const LiveValue &V : P.Values) {
    if (V.Registers->BankId != BankId)
      continue;
    for (auto [S, Where] : zip(P.spans(V), A.locations(V))) {
      if (Where == Memory)
        continue;
      Change[S.Begin] += V.Registers->Width;
      Change[S.End] -= V.Registers->Width;
      IsBorder[S.Begin] = IsBorder[S.End] = true;
    }
  }
  PointsBefore.resize(P.numSlots() + 1);
  int Demand = 0, LastOver = 0;
  const Site *Here = P.Sites.begin();
  for (Slot I = 0, End = P.numSlots(); I != End; ++I) {
    Demand += Change[I];
    if (I == Here->End)
      ++Here;
    Cost Weight = Here->Weight;
    int Over = Demand - P.Banks[BankId].Capacity[I];
    if (Over > 0 && Over == LastOver && !IsBorder[I]) {
      Weights.back() += Weight;
    } else if (Over > 0) {
      Excess.push_back(Over);
      Weights.push_back(Weight);
    }
    LastOver = Over;
    PointsBefore[I + 1] = Excess.size();
  }
  if (Excess.empty())
    return;
  Stored.resize(P.Spans.size());
  for (ValueId Id = 0; Id != P.Values.size(); ++Id)
    if (P.Values[Id].Registers->BankId == BankId &&
        any_of(P.spans(P.Values[Id]),
               [&](const Span &S) { return !excessIn(S).empty(); }))
      Bidders.push_back(Id);
}

/// Lists the values that are in an overfull slot, the likeliest to leave first.
bool Auction::rankBidders(double Rate) {
  std::vector<Cost> Before(Excess.size() + 1);
  for (unsigned I = 0; I != Excess.size(); ++I)
    Before[I + 1] = Before[I] + (Excess[I] > 0 ? Weights[I] : 0);
  Ranking.clear();
  if (!Before.back())
    return false;
  // A value that relieves nothing now never will.
  erase_if(Bidders, [&](ValueId Id) {
    const LiveValue &V = P.Values[Id];
    Cost Relief = 0, Use = 0, Coldest = Infinite;
    for (SpanId I : V.spanIds()) {
      const Span &S = P.Spans[I];
      if (A[I] == Memory)
        continue;
      Relief += Before[PointsBefore[S.End]] - Before[PointsBefore[S.Begin]];
      if (S.isReference()) {
        Use += S.Weight;
        Coldest = std::min(Coldest, S.Weight);
      }
    }
    // A cut is seldom worth its time until the price would pay for a reload.
    Cost Worthwhile = weights::MemoryOp * Coldest + Use / weights::WorthBidding;
    if (Relief &&
        (Rate >= weights::ThoroughRate || Relief * Rate >= Worthwhile))
      Ranking.emplace_back(double(Use) / Relief, Id);
    return !Relief;
  });
  sort(Ranking);
  return true;
}

/// Charges for the copies to and from registers that the value cannot stay in.
/// From memory, it is loaded straight into them.
void Auction::priceCopies(const LiveValue &V) {
  Mask Common = ~Mask(0);
  for (const Span &S : P.spans(V))
    Common &= S.Allowed;
  Prices.resize_for_overwrite(V.size());
  for (auto [S, Price] : zip(P.spans(V), Prices))
    Price = isColor(S.Hint) && !(Common & bit(S.Hint)) ? S.Weight : 0;
}

/// Lets the value leave the registers that are too dear at Prices.
void Auction::settle(const LiveValue &V) {
  Placement Where(A.locations(V));
  Cut.spill(V, Where, Prices, ArrayRef(Stored).slice(V.FirstSpan, V.size()));
  for (SpanId I : V.spanIds()) {
    Stored[I] = !Cut.isStale(I - V.FirstSpan);
    if (Where[I - V.FirstSpan] == A[I])
      continue;
    A.set(I, Memory);
    for (int &Over : excessIn(P.Spans[I]))
      Over -= V.Registers->Width;
  }
}

void Auction::bid(const LiveValue &V, double Rate) {
  priceCopies(V);
  bool Crowded = false;
  for (SpanId I : V.spanIds()) {
    if (A[I] == Memory)
      continue;
    Cost Relief = 0;
    unsigned First = PointsBefore[P.Spans[I].Begin],
             End = PointsBefore[P.Spans[I].End];
    unsigned Stride = Rate < weights::ThoroughRate
                          ? 1 + (End - First) / weights::SampledPoints
                          : 1;
    for (unsigned Point = First; Point < End; Point += Stride)
      Relief += Excess[Point] > 0 ? Weights[Point] : 0;
    Crowded |= Relief != 0;
    Prices[I - V.FirstSpan] += Relief * Stride * Rate;
  }
  if (Crowded)
    settle(V);
}

void Auction::run() {
  double Growth = P.Spans.size() < weights::ManySpans ? weights::RateGrowth
                                                      : weights::HastyGrowth;
  for (double Rate = weights::FirstRate;
       Rate <= weights::LastRate && rankBidders(Rate); Rate *= Growth)
    for (auto [Ratio, Id] : Ranking)
      bid(P.Values[Id], Rate);
}

void coloring::relievePressure(Assignment &A) {
  // What can have no register need not compete for one.
  for (auto [Id, S] : enumerate(A.P.Spans))
    if (!S.Allowed && !S.isReference())
      A.set(Id, Memory);
  for (unsigned BankId = 0; BankId != A.P.Banks.size(); ++BankId)
    Auction(A, BankId).run();
}
