//===- MinCut.cpp - Boolean choices by minimum cut ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Push-relabel in first-in, first-out order. It merges small flows on their
// way, which suits the long chains that live ranges form.
//
//===----------------------------------------------------------------------===//

#include "Graph/MinCut.h"
#include <utility>

using namespace llvm::coloring;

void MinCut::reset(unsigned MaxVariables, unsigned MaxPairs) {
  Nodes.resize(std::max<size_t>(Nodes.size(), FirstVariable + MaxVariables));
  Arcs.resize_for_overwrite(2 * size_t(MaxPairs));
  NumNodes = FirstVariable;
  NumArcs = Constant = 0;
  Nodes[False] = Nodes[True] = {};
  Nodes[False].Distance = Unreachable;
}

/// Lists each node's arcs, and sends along each what its tail has to hand.
void MinCut::connect() {
  for (int A = 0, E = NumArcs; A != E; A += 2) {
    Arc &Forward = Arcs[A], &Backward = Arcs[A + 1];
    Node &From = Nodes[Backward.Head], &To = Nodes[Forward.Head];
    Forward.Next = std::exchange(From.FirstArc, A);
    Backward.Next = std::exchange(To.FirstArc, A + 1);
    Cost Flow = std::min(std::max<Cost>(From.Excess, 0), Forward.Capacity);
    Forward.Capacity -= Flow;
    Backward.Capacity += Flow;
    From.Excess -= Flow;
    To.Excess += Flow;
  }
}

/// Makes every distance exact, and lists the nodes whose excess can still be
/// absorbed, the farthest first.
void MinCut::measureDistances() {
  // This is the allocator's hottest code, and its tests are unpredictable. So
  // each node is written to the list's end, and counted only if it belongs.
  Reached.resize_for_overwrite(NumNodes);
  unsigned NumReached = 0;
  for (Term I = FirstVariable; I != NumNodes; ++I) {
    bool Absorbs = Nodes[I].Excess < 0;
    Nodes[I].Distance = Absorbs ? 0 : Unreachable;
    Reached[NumReached] = I;
    NumReached += Absorbs;
  }
  unsigned NumAbsorbing = NumReached;
  for (unsigned I = 0; I != NumReached; ++I) {
    unsigned Distance = Nodes[Reached[I]].Distance + 1;
    for (int A = Nodes[Reached[I]].FirstArc; A >= 0; A = Arcs[A].Next) {
      Node &Far = Nodes[Arcs[A].Head];
      bool IsNew = (Far.Distance == Unreachable) & (Arcs[A ^ 1].Capacity != 0);
      Far.Distance -= (Unreachable - Distance) & -unsigned(IsNew);
      Reached[NumReached] = Arcs[A].Head;
      NumReached += IsNew;
    }
  }
  Active.resize_for_overwrite(NumReached - NumAbsorbing);
  unsigned NumActive = 0;
  for (unsigned I = NumReached; I-- != NumAbsorbing;) {
    Active[NumActive] = Reached[I];
    NumActive += Nodes[Reached[I]].Excess > 0;
  }
  Active.truncate(NumActive);
}

/// Pushes a node's excess to its neighbours; returns how often it relabelled.
unsigned MinCut::discharge(Term Index) {
  Node &From = Nodes[Index];
  for (unsigned Relabels = 0;;) {
    unsigned Nearest = Unreachable;
    int Resume = std::exchange(From.NextArc, -1);
    for (int A = Resume < 0 ? From.FirstArc : Resume; A >= 0;
         A = Arcs[A].Next) {
      if (!Arcs[A].Capacity)
        continue;
      Node &To = Nodes[Arcs[A].Head];
      if (To.Distance >= From.Distance) {
        Nearest = std::min(Nearest, To.Distance);
        continue;
      }
      Cost Flow = std::min(From.Excess, Arcs[A].Capacity);
      Arcs[A].Capacity -= Flow;
      Arcs[A ^ 1].Capacity += Flow;
      if (To.Excess <= 0 && To.Excess + Flow > 0)
        Active.push_back(Arcs[A].Head);
      To.Excess += Flow;
      From.Excess -= Flow;
      if (!From.Excess) {
        From.NextArc = A == From.FirstArc ? -1 : A;
        return Relabels;
      }
    }
    if (Resume >= 0)
      continue;
    if (Nearest >= NumNodes) {
      From.Distance = Unreachable;
      return Relabels;
    }
    From.Distance = Nearest + 1;
    ++Relabels;
  }
}

Cost MinCut::minimize() {
  connect();
  for (measureDistances(); !Active.empty(); measureDistances()) {
    // Labels drift from the true distances, so measure them again now and then.
    size_t Relabels = 0;
    for (size_t I = 0; I != Active.size() && Relabels <= NumNodes / 8; ++I)
      Relabels += discharge(Active[I]);
  }
  Cost Total = Constant;
  for (Term I = FirstVariable; I != NumNodes; ++I)
    Total += std::min<Cost>(0, Nodes[I].Excess);
  return Total;
}
