//===- UndefinedInputs.cpp - Operands that hold nothing -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An undefined input is not live, so nothing interferes with it. Yet it may not
// share a register with an early-clobber result. Each is given a register that
// still leaves its instruction a solution, and the results are kept out of it,
// so that no later phase has to know.
//
//===----------------------------------------------------------------------===//

#include "Solver/LastResort.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::coloring;

Obstacles coloring::placeUndefinedInputs(Problem &P, FoldPricer PriceFold) {
  Obstacles Found;
  if (P.UndefinedInputs.empty())
    return Found;
  Anchors All(P);
  Assignment Empty(P, PriceFold);
  DenseMap<AnchorId, SmallVector<UndefinedInput *, 2>> Waiting;
  for (UndefinedInput &Input : P.UndefinedInputs)
    if (!Input.EarlyClobbers.empty())
      Waiting[All.of(Input.EarlyClobbers.front())].push_back(&Input);
    else if (!Input.Allowed)
      Found.Instrs.push_back(Input.Instr);

  for (const UndefinedInput &First : P.UndefinedInputs) {
    if (First.EarlyClobbers.empty() ||
        !Waiting.contains(All.of(First.EarlyClobbers.front())))
      continue;
    SmallVector<AnchorId> Cluster =
        All.cluster(All.of(First.EarlyClobbers.front()));
    SmallVector<UndefinedInput *> Inputs;
    for (AnchorId Id : Cluster) {
      Inputs.append(Waiting.lookup(Id));
      Waiting.erase(Id);
    }
    ClusterSearch Search(Empty, All, Cluster, Inputs);
    if (!Search.run(Found))
      continue;
    for (auto [Input, Place] :
         zip_equal(Inputs, Search.places().drop_front(Cluster.size()))) {
      Input->Allowed = bit(Place);
      for (SpanId S : Input->EarlyClobbers)
        P.Spans[S].Allowed &=
            ~P.palette(S).colorsTouching(Input->Registers->Lanes[Place]);
    }
  }
  return Found;
}
