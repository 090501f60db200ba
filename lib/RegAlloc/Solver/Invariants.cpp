//===- Invariants.cpp - What holds between the phases ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Invariants.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

BrokenRule coloring::checkProblem(const Problem &P) {
  for (auto [Id, V] : enumerate(P.Values)) {
    if (!V.size())
      return "a value has no span";
    Slot Reached = 0;
    for (SpanId Self : V.spanIds()) {
      const Span &S = P.Spans[Self];
      if (S.Value != Id || S.Begin < Reached || S.End <= S.Begin ||
          S.End > P.numSlots())
        return "a span is out of order";
      Reached = S.End;
      if (S.Allowed & ~V.Registers->Colors)
        return "a span allows a colour that its palette lacks";
      if (S.Partner != NoSpan && (P.Spans[S.Partner].Partner != Self ||
                                  P.Spans[S.Partner].Via != inverse(S.Via) ||
                                  P.Spans[S.Partner].instr() != S.instr()))
        return "the sides of a copy do not name each other";
    }
    for (const Link &L : P.links(V))
      if (L.From >= V.size() || L.To >= V.size() || L.Host >= P.Sites.size())
        return "a link leads out of its value";
  }
  return nullptr;
}

BrokenRule coloring::checkColors(const Problem &P, ArrayRef<Location> Where) {
  // Sweep over the lanes that are taken and given back in each slot.
  struct Change {
    Mask Taken = 0, Freed = 0;
  };
  std::vector<Change> Changes;
  for (unsigned BankId = 0; BankId != P.Banks.size(); ++BankId) {
    Changes.assign(P.numSlots() + 1, {});
    for (const LiveValue &V : P.Values) {
      if (V.Registers->BankId != BankId)
        continue;
      for (SpanId Id : V.spanIds()) {
        if (!isColor(Where[Id]))
          continue;
        const Span &S = P.Spans[Id];
        if (!(S.Allowed & bit(Where[Id])))
          return "a value is in a register that it may not use";
        Mask Lanes = V.Registers->Lanes[Where[Id]];
        if (Changes[S.Begin].Taken & Lanes)
          return "two values are in one register";
        Changes[S.Begin].Taken |= Lanes;
        Changes[S.End].Freed |= Lanes;
      }
    }
    Mask Held = 0;
    for (auto [Taken, Freed] : Changes) {
      if (Held & ~Freed & Taken)
        return "two values are in one register";
      Held = (Held & ~Freed) | Taken;
    }
  }
  return nullptr;
}

BrokenRule coloring::checkComplete(Assignment &A) {
  const Problem &P = A.P;
  DenseSet<unsigned> FoldedInstrs;
  for (const LiveValue &V : P.Values) {
    ArrayRef<Location> Where = A.locations(V);
    if (isColor(Where.front()) && all_equal(Where))
      continue;
    for (SpanId Id : V.spanIds()) {
      const Span &S = P.Spans[Id];
      if (A[Id] == Undecided)
        return "a value has no place";
      if (A[Id] != Memory || !S.isReference())
        continue;
      if (A.foldCost(Id) == Infinite ||
          (S.Kind == Role::Operand && !FoldedInstrs.insert(S.instr()).second))
        return "an operand that needs a register has none";
    }
    for (const Link &L : P.links(V))
      if (L.isFixed() && Where[L.To] != Memory && Where[L.To] != Where[L.From])
        return "a value moves where no code can go";
  }
  return nullptr;
}

namespace {

/// The moves of one value, to be looked up by the links that they serve.
class ValueMoves {
public:
  explicit ValueMoves(ArrayRef<Move> Moves) : Moves(Moves) {}

  bool has(const Link &L, Location From, Location To) const {
    if (L.isFixed())
      return false;
    for (const Move *M = partition_point(
             Moves, [&](const Move &Early) { return Early.At < L.At; });
         M != Moves.end() && M->At == L.At; ++M)
      if (M->From == From && M->To == To)
        return true;
    return false;
  }

private:
  ArrayRef<Move> Moves;
};

} // namespace

/// Follows each definition along the links that do not store the value.
static bool isAlwaysStored(const Problem &P, const LiveValue &V,
                           ArrayRef<Location> Where, const ValueMoves &Moves) {
  SmallVector<unsigned, 64> FirstOut(V.size(), ~0u), NextOut, Work;
  ArrayRef<Link> Links = P.links(V);
  for (auto [Index, L] : enumerate(Links))
    NextOut.push_back(std::exchange(FirstOut[L.From], Index));
  for (auto [I, S] : enumerate(P.spans(V)))
    if (S.Defines && Where[I] != Memory)
      Work.push_back(I);
  while (!Work.empty()) {
    unsigned Stale = Work.pop_back_val();
    for (unsigned Index = std::exchange(FirstOut[Stale], ~0u); Index != ~0u;
         Index = NextOut[Index]) {
      const Link &L = Links[Index];
      if (Moves.has(L, Where[Stale], Memory))
        continue;
      if (Where[L.To] == Memory)
        return false;
      Work.push_back(L.To);
    }
  }
  return true;
}

BrokenRule coloring::checkMoves(const Problem &P, ArrayRef<Location> Locations,
                                ArrayRef<Move> Moves) {
  std::vector<Move> ByValue(Moves);
  sort(ByValue, [](const Move &X, const Move &Y) {
    return std::tie(X.Value, X.At) < std::tie(Y.Value, Y.At);
  });
  ArrayRef<Move> Rest = ByValue;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id) {
    const LiveValue &V = P.Values[Id];
    ArrayRef<Location> Where = Locations.slice(V.FirstSpan, V.size());
    ArrayRef<Move> Own =
        Rest.take_while([&](const Move &M) { return M.Value == Id; });
    Rest = Rest.drop_front(Own.size());
    if (all_equal(Where))
      continue;
    ValueMoves Planned(Own);
    for (const Link &L : P.links(V)) {
      Location From = Where[L.From], To = Where[L.To];
      // A copy that is part of a cycle goes through memory.
      if (To != Memory && From != To && !Planned.has(L, From, To) &&
          !(Planned.has(L, Memory, To) &&
            (V.RematCost || Planned.has(L, From, Memory))))
        return "a value changes register without a move";
    }
    if (!V.RematCost && is_contained(Where, Memory) &&
        !isAlwaysStored(P, V, Where, Planned))
      return "a value is in memory without having been stored";
  }
  return nullptr;
}
