//===- CalleeSaved.cpp - Registers not worth saving -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A callee-saved register costs a store and a load each time the function runs.
// That is a bad bargain for a value that crosses only a rare call, or that is
// only handed from one call to another. This phase empties each such register
// in turn, routes its values another way, and keeps the result if it is
// cheaper.
//
//     save r16                        store r1
//     r16 = r1                        call f
//     call f                 =>       r1 = load
//     r1 = r16
//     restore r16
//
//===----------------------------------------------------------------------===//

#include "Solver/Phases.h"
#include "Solver/Router.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

static bool release(Assignment &A, Router &R, ArrayRef<SpanId> Tenants) {
  return A.attempt([&] { return R.evict(Tenants, A.P.saveCost()); });
}

void coloring::releaseCalleeSaved(Assignment &A, Router &R) {
  const Problem &P = A.P;
  for (unsigned BankId = 0; BankId != P.Banks.size(); ++BankId) {
    Mask Untried = P.Banks[BankId].Unsaved;
    constexpr unsigned MaxFailures = 2;
    for (unsigned Failures = 0; Failures != MaxFailures;) {
      Untried &= ~A.closedLanes(BankId);
      if (!Untried)
        break;
      auto LanesOf = [&](SpanId S) {
        return isColor(A[S]) && P.palette(S).BankId == BankId
                   ? P.palette(S).Lanes[A[S]] & Untried
                   : 0;
      };
      std::array<Cost, MaxLanes> Use{};
      for (SpanId S = 0; S != P.Spans.size(); ++S)
        if (P.Spans[S].IsReference)
          forEachBit(LanesOf(S),
                     [&](unsigned L) { Use[L] += P.Spans[S].Weight; });
      unsigned Idlest = countr_zero(Untried);
      forEachBit(Untried, [&](unsigned Lane) {
        if (Use[Lane] <= Use[Idlest])
          Idlest = Lane;
      });
      SmallVector<SpanId> Tenants;
      for (SpanId S = 0; S != P.Spans.size(); ++S)
        if (LanesOf(S) & bit(Idlest))
          Tenants.push_back(S);
      Untried &= ~bit(Idlest);
      Failures += !release(A, R, Tenants);
    }
  }
}
