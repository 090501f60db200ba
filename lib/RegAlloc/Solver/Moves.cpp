//===- Moves.cpp - The code that an assignment needs ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The links at one slot take effect at once, so their code has to be ordered:
// stores, then copies, each before its source is overwritten, then reloads. A
// cycle of copies is broken by sending one value through its stack slot.
//
//===----------------------------------------------------------------------===//

#include "Solver/Moves.h"
#include "Solver/SpanCut.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

static bool overwrites(const Problem &P, const Move &Writer,
                       const Move &Reader) {
  const Palette &Written = *P.Values[Writer.Value].Registers;
  const Palette &Read = *P.Values[Reader.Value].Registers;
  return &Writer != &Reader && Written.BankId == Read.BankId &&
         Written.Lanes[Writer.To] & Read.Lanes[Reader.From];
}

static void order(const Problem &P, ArrayRef<Move> AtOnce,
                  std::vector<Move> &Ordered) {
  SmallVector<Move> Copies, Reloads;
  for (const Move &M : AtOnce) {
    if (M.To == Memory)
      Ordered.push_back(M);
    else
      (M.From == Memory ? Reloads : Copies).push_back(M);
  }
  while (!Copies.empty()) {
    Move *Next = find_if(Copies, [&](const Move &M) {
      return none_of(
          Copies, [&](const Move &Other) { return overwrites(P, M, Other); });
    });
    if (Next != Copies.end()) {
      Ordered.push_back(*Next);
    } else {
      Next = Copies.begin();
      if (!P.Values[Next->Value].RematCost)
        Ordered.push_back({Next->At, Next->Value, Next->From, Memory});
      Reloads.push_back({Next->At, Next->Value, Memory, Next->To});
    }
    Copies.erase(Next);
  }
  append_range(Ordered, Reloads);
}

std::vector<Move> coloring::planMoves(Assignment &A) {
  const Problem &P = A.P;
  SpanCut Cut(A);
  std::vector<Move> Moves;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id) {
    const LiveValue &V = P.Values[Id];
    ArrayRef<Location> Where = A.locations(V);
    if (all_equal(Where))
      continue;
    Cut.evaluate(V, Where);
    for (const Link &L : P.links(V)) {
      if (Cut.hasStore(L))
        Moves.push_back({L.At, Id, Where[L.From], Memory});
      if (Where[L.To] != Memory && Where[L.From] != Where[L.To])
        Moves.push_back({L.At, Id, Where[L.From], Where[L.To]});
    }
  }
  sort(Moves, [](const Move &X, const Move &Y) {
    return std::tie(X.At, X.Value, X.To) < std::tie(Y.At, Y.Value, Y.To);
  });

  std::vector<Move> Ordered;
  for (ArrayRef<Move> Rest = Moves; !Rest.empty();) {
    ArrayRef<Move> AtOnce =
        Rest.take_while([&](const Move &M) { return M.At == Rest.front().At; });
    order(P, AtOnce, Ordered);
    Rest = Rest.drop_front(AtOnce.size());
  }
  return Ordered;
}
