//===- LastResort.cpp - Registers for a stuck instruction -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/LastResort.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

ClusterSearch::ClusterSearch(Assignment &A, const Anchors &All,
                             ArrayRef<AnchorId> Cluster,
                             ArrayRef<const UndefinedInput *> Undefined)
    : A(A), P(A.P), All(All), Cluster(Cluster) {
  for (AnchorId Id : Cluster) {
    Mask Choices = ~Mask(0);
    for (SpanId S : All.spans(Id))
      Choices &= P.Spans[S].Allowed;
    Items.push_back({Choices, P.palette(All.spans(Id).front()).Lanes, {}});
  }
  findCliques();
  // The spans' cliques are numbered from 0, and there are fewer than spans.
  unsigned Clique = P.Spans.size();
  for (const UndefinedInput *Input : Undefined) {
    Items.push_back({Input->Allowed, Input->Registers->Lanes, {Clique}});
    for (SpanId S : Input->EarlyClobbers)
      Items[find(Cluster, All.of(S)) - Cluster.begin()].Cliques.push_back(
          Clique);
    ++Clique;
  }
}

/// Where two spans overlap, one begins. So each such slot of a bank is a
/// clique.
void ClusterSearch::findCliques() {
  auto PointAt = [&](SpanId S, Slot At) {
    return std::pair(P.palette(S).BankId, At);
  };
  SmallVector<std::pair<unsigned, Slot>> Points;
  for (AnchorId Id : Cluster)
    for (SpanId S : All.spans(Id))
      Points.push_back(PointAt(S, P.Spans[S].Begin));
  sort(Points);
  Points.erase(llvm::unique(Points), Points.end());
  for (auto [Id, Item] : zip(Cluster, Items))
    for (SpanId S : All.spans(Id))
      for (auto *Point = lower_bound(Points, PointAt(S, P.Spans[S].Begin));
           Point != Points.end() && *Point < PointAt(S, P.Spans[S].End);
           ++Point)
        Item.Cliques.push_back(Point - Points.begin());
}

bool ClusterSearch::canFold(AnchorId Id) {
  return all_of(All.spans(Id), [&](SpanId S) {
    return !P.Spans[S].isReference() || A.foldCost(S) != Infinite;
  });
}

/// The instructions whose one memory operand an anchor would take.
SmallVector<unsigned, 2> ClusterSearch::memoryOperands(unsigned Index) const {
  SmallVector<unsigned, 2> Instrs;
  for (SpanId S : All.spans(Cluster[Index]))
    if (P.Spans[S].Kind == Role::Operand)
      Instrs.push_back(P.Spans[S].instr());
  return Instrs;
}

/// The colour that an anchor has, or else the one that is cheapest to clear.
Color ClusterSearch::leastHarmful(unsigned Index, Mask Choices) const {
  // An undefined input takes the register that others want least.
  if (Index >= Cluster.size())
    return bit_width(Choices) - 1;
  ArrayRef<SpanId> Spans = All.spans(Cluster[Index]);
  if (Location Now = A[Spans.front()]; isColor(Now) && Choices & bit(Now))
    return Now;

  const Palette &Registers = P.palette(Spans.front());
  // The references that would have to move, the cost of the rest, the colour.
  std::tuple<unsigned, Cost, Color> Least{~0u, 0, NoColor};
  SmallVector<SpanId> Blockers;
  forEachBit(Choices, [&](Color C) {
    Blockers.clear();
    for (SpanId S : Spans)
      A.findBlockers(S, C, Blockers);
    unsigned References = 0;
    bool IsClosed = Registers.Lanes[C] & A.closedLanes(Registers.BankId);
    Cost Harm = IsClosed ? P.SaveCost : 0;
    for (SpanId S : Blockers) {
      References += P.Spans[S].isReference();
      Harm += 2 * weights::MemoryOp * P.Spans[S].Weight;
    }
    Least = std::min(Least, {References, Harm, C});
  });
  return std::get<2>(Least);
}

/// Colours all that Places does not have in memory.
SearchResult ClusterSearch::packTheRest() {
  SmallVector<unsigned> Indices;
  SmallVector<PackingItem> Rest;
  for (auto [Index, Item] : enumerate(Items))
    if (Places[Index] != Memory) {
      Indices.push_back(Index);
      Rest.push_back(Item);
    }
  Coloring Colors;
  SearchResult Result = pack(
      Rest,
      [&](unsigned I, Mask Choices) {
        return leastHarmful(Indices[I], Choices);
      },
      Steps, Colors);
  if (Result == SearchResult::Found)
    for (auto [Index, Chosen] : zip(Indices, Colors))
      Places[Index] = Chosen;
  return Result;
}

/// Tries each way of sharing out the memory operands among \p Candidates, which
/// start in memory. Those that are still to be decided stay there meanwhile, so
/// that a hopeless choice is seen at once.
SearchResult ClusterSearch::chooseFolds(ArrayRef<unsigned> Candidates) {
  SearchResult Result = packTheRest();
  if (Result != SearchResult::Found || Candidates.empty())
    return Result;
  SmallVector<unsigned, 2> Wanted = memoryOperands(Candidates.front());
  if (all_of(Wanted, [&](unsigned Instr) {
        return !is_contained(FoldedInstrs, Instr) && count(Wanted, Instr) == 1;
      })) {
    FoldedInstrs.append(Wanted);
    Result = chooseFolds(Candidates.drop_front());
    FoldedInstrs.pop_back_n(Wanted.size());
    if (Result != SearchResult::Impossible)
      return Result;
  }
  Places[Candidates.front()] = Undecided;
  Result = chooseFolds(Candidates.drop_front());
  if (Result == SearchResult::Impossible)
    Places[Candidates.front()] = Memory;
  return Result;
}

SearchResult ClusterSearch::search() {
  // First fold only what is folded already.
  Places.assign(Items.size(), Undecided);
  for (auto [Id, Place] : zip(Cluster, Places))
    if (all_of(All.spans(Id), [&](SpanId S) {
          return A[S] == Memory && A.spanCost(S, Memory) != Infinite;
        }))
      Place = Memory;
  if (packTheRest() == SearchResult::Found)
    return SearchResult::Found;

  // An anchor that takes no memory operand is in nobody's way in memory.
  SmallVector<unsigned> Candidates;
  for (auto [Index, Id] : enumerate(Cluster)) {
    Places[Index] = canFold(Id) ? Memory : Undecided;
    if (Places[Index] == Memory && !memoryOperands(Index).empty())
      Candidates.push_back(Index);
  }
  return chooseFolds(Candidates);
}

bool ClusterSearch::run(Obstacles &Found) {
  SearchResult Result = search();
  if (Result == SearchResult::Found)
    return true;
  Found.GaveUp |= Result == SearchResult::OutOfSteps;
  for (AnchorId Id : Cluster)
    for (SpanId S : All.spans(Id))
      if (P.Spans[S].isReference())
        Found.Instrs.push_back(P.Spans[S].instr());
  return false;
}
