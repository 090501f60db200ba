//===- Repair.cpp - Values without a colour -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A value that colouring left out is routed through the gaps in several
// registers and through memory, the most used value first. If a reference finds
// every register taken, the last resort places all the operands of its
// instruction, and the values that it evicts are routed in turn.
//
// This ends, and fails only where there is no solution: each cluster of anchors
// is settled at most once and is never evicted, and a value whose anchors are
// settled can be in memory everywhere else.
//
//===----------------------------------------------------------------------===//

#include "Solver/LastResort.h"
#include "Solver/Router.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

class Repairer {
public:
  Repairer(Assignment &A, Router &R) : A(A), P(A.P), R(R) {}
  Obstacles run();

private:
  bool isOpen(SpanId S) const {
    return All->of(S) != NoAnchor && !Settled[All->of(S)];
  }
  void evict(SpanId S);
  void settle(SpanId Stuck);
  void place(ValueId Id);

  Assignment &A;
  const Problem &P;
  Router &R;
  SetVector<ValueId> Pending;
  ValueId InHand = 0;
  /// Found when first needed, which in most functions is never.
  std::optional<Anchors> All;
  /// By anchor: whether its cluster has been searched.
  BitVector Settled;
  Obstacles Found;
};

} // namespace

void Repairer::evict(SpanId S) {
  A.set(S, Undecided);
  if (P.Spans[S].Value != InHand)
    Pending.insert(P.Spans[S].Value);
}

/// Gives every anchor in the cluster of \p Stuck a place, and evicts the spans
/// that are in the way.
void Repairer::settle(SpanId Stuck) {
  SmallVector<AnchorId> Cluster = All->cluster(All->of(Stuck));
  for (AnchorId Id : Cluster)
    Settled.set(Id);
  ClusterSearch Search(A, *All, Cluster);
  if (!Search.run(Found))
    return;

  for (auto [Id, Place] : zip(Cluster, Search.places()))
    for (SpanId S : All->spans(Id))
      if (A[S] != Place)
        evict(S);
  for (auto [Id, Place] : zip(Cluster, Search.places()))
    for (SpanId S : All->spans(Id)) {
      SmallVector<SpanId> Blockers;
      if (isColor(Place))
        A.findBlockers(S, Place, Blockers);
      for (SpanId Blocker : Blockers) {
        assert(All->of(Blocker) == NoAnchor && "the cluster missed an anchor");
        evict(Blocker);
      }
      A.set(S, Place);
    }
}

void Repairer::place(ValueId Id) {
  const LiveValue &V = P.Values[Id];
  while (!R.routeAnew(Id)) {
    if (!All) {
      All.emplace(P);
      Settled.resize(All->size());
    }
    bool Changed = false;
    for (SpanId S : R.stuckSpans())
      if (isOpen(S)) {
        settle(S);
        Changed = true;
      }
    if (!Changed) {
      // The router is a heuristic. This placement is one that always works.
      for (SpanId S : V.spanIds())
        if (isOpen(S))
          settle(S);
        else if (All->of(S) == NoAnchor)
          A.set(S, Memory);
      assert((!Found.empty() || R.accept(Id)) && "the anchors were not enough");
      R.routeAnew(Id);
      return;
    }
  }
}

Obstacles Repairer::run() {
  std::vector<std::pair<Cost, ValueId>> Colorless;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id) {
    ArrayRef<Location> Where = A.locations(P.Values[Id]);
    // A value that stays in one register adds no code, and needs no pricing.
    if ((isColor(Where.front()) && all_equal(Where)) || R.accept(Id))
      continue;
    Cost Use = 0;
    for (const Span &S : P.spans(P.Values[Id]))
      Use += S.isReference() ? S.Weight : 0;
    Colorless.emplace_back(Use, Id);
  }
  sort(Colorless);
  for (auto [Use, Id] : Colorless)
    Pending.insert(Id);

  // It goes on past an obstacle, so that all of them are reported at once.
  while (!Pending.empty()) {
    ValueId Id = InHand = Pending.pop_back_val();
    place(Id);
    if (Found.empty())
      R.tryCalleeSaved(Id);
  }
  return std::move(Found);
}

Obstacles coloring::repair(Assignment &A, Router &R) {
  return Repairer(A, R).run();
}
