//===- Solve.cpp - From a problem to its solution -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Solve.h"
#include "Solver/Router.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;
using namespace llvm::coloring;

#ifdef NDEBUG
static constexpr bool ChecksEveryPhase = false;
#else
static constexpr bool ChecksEveryPhase = true;
#endif

/// An idle span with one way in can follow its predecessor: code on the way in
/// could as well go on the ways out.
static void findFollowers(Problem &P, const LiveValue &V) {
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
    if (!To.isReference() && W.In == 1 && L.From < L.To &&
        (L.isFixed() || (!W.FixedOut && W.Out <= weights::MaxWaysOut)))
      To.Follows = L.From;
  }
}

static BrokenRule check(Assignment &A, bool IsComplete) {
  if (BrokenRule Broken = checkColors(A.P, A.locations()))
    return Broken;
  return IsComplete ? checkComplete(A) : nullptr;
}

static void require(BrokenRule Broken, StringRef Phase) {
  if (Broken)
    report_fatal_error("after the phase '" + Phase + "', " + Broken);
}

Solution coloring::solve(Problem &P, FoldPricer PriceFold, Improvements Enabled,
                         Observers Watch) {
  if (ChecksEveryPhase)
    require(checkProblem(P), "spans");
  for (const LiveValue &V : P.Values)
    findFollowers(P, V);
  Solution Result;
  Result.Stuck = placeUndefinedInputs(P, PriceFold);
  if (!Result.Stuck.empty())
    return Result;

  Assignment A(P, PriceFold);
  Router R(A, Enabled);
  bool IsComplete = false;
  auto Finish = [&](StringRef Phase) {
    if (Watch.AfterPhase)
      Watch.AfterPhase(Phase, A);
    if (!ChecksEveryPhase)
      return;
    require(check(A, IsComplete), Phase);
    require(A.isConsistent() ? nullptr : "the tables are out of date", Phase);
  };
  Finish("spans");

  if (Enabled.has(Improvement::Pressure))
    relievePressure(A);
  Finish("pressure");

  colorSpans(A, Enabled, Watch.OnGraph);
  Finish("color");

  Result.Stuck = repair(A, R);
  IsComplete = Result.Stuck.empty();
  Finish("repair");
  if (!IsComplete)
    return Result;

  if (Enabled.has(Improvement::CalleeSaved))
    releaseCalleeSaved(A, R);
  Finish("callee-saved");

  if (Enabled.has(Improvement::Recolor))
    recolor(A, R);
  Finish("recolor");

  if (Enabled.has(Improvement::Shorten))
    shorten(A);
  Finish("shorten");

  if ((Result.Inconsistency = check(A, IsComplete)))
    return Result;
  Result.Where = A.locations();
  Result.Moves = planMoves(A);
  Result.Total = A.totalCost();
  Result.Inconsistency = checkMoves(P, Result.Where, Result.Moves);
  return Result;
}
