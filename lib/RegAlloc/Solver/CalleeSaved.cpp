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
  return A.attempt([&] { return R.evict(Tenants, A.P.SaveCost); });
}

static SmallVector<SpanId> tenants(const Assignment &A, unsigned BankId,
                                   unsigned Lane) {
  SmallVector<SpanId> Tenants;
  for (const LiveValue &V : A.P.Values) {
    if (V.Registers->BankId != BankId)
      continue;
    Mask Colors = V.Registers->colorsTouching(bit(Lane));
    for (SpanId S : V.spanIds())
      if (isColor(A[S]) && Colors & bit(A[S]))
        Tenants.push_back(S);
  }
  return Tenants;
}

void coloring::releaseCalleeSaved(Assignment &A, Router &R) {
  const Problem &P = A.P;
  for (unsigned BankId = 0; BankId != P.Banks.size(); ++BankId) {
    Mask Untried = P.Banks[BankId].Unsaved;
    for (unsigned Failures = 0; Failures != weights::MaxFailedReleases;) {
      Untried &= ~A.closedLanes(BankId);
      if (!Untried)
        break;
      unsigned Idlest = countr_zero(Untried);
      forEachBit(Untried, [&](unsigned Lane) {
        if (A.referenceWeight(BankId, Lane) <=
            A.referenceWeight(BankId, Idlest))
          Idlest = Lane;
      });
      Untried &= ~bit(Idlest);
      Failures += !release(A, R, tenants(A, BankId, Idlest));
    }
  }
}
