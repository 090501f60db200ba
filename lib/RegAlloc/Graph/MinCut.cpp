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
#include <algorithm>

using namespace llvm::coloring;

void MinCut::addArcs(Term X, Term Y, Cost C00, Cost C01, Cost C10, Cost C11) {
  // Leave as little as possible on the nodes: all of that has to flow.
  Cost OnY = std::min(std::max<Cost>(0, C11 - C10), C01 - C00);
  Cost OnX = C11 - C00 - OnY;
  Constant += C00;
  Nodes[X].Excess += OnX;
  Nodes[Y].Excess += OnY;
  Cost Forward = C01 - C00 - OnY;
  Cost Backward = std::max<Cost>(0, C10 - C00 - OnX);
  if (Forward || Backward)
    addArcPair(X, Y, Forward, Backward);
}

/// Makes every distance exact, and lists the nodes whose excess can still be
/// absorbed, the farthest first.
void MinCut::measureDistances() {
  // This is the allocator's hottest code, and its tests are unpredictable. So
  // each node is written to the list's end, and counted only if it belongs.
  Reached.resize(Nodes.size() + 1);
  unsigned NumReached = 0;
  for (int I = 0, E = Nodes.size(); I != E; ++I) {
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
      unsigned IsNew =
          (Far.Distance == Unreachable) & (Arcs[A ^ 1].Capacity != 0);
      Far.Distance -= (Unreachable - Distance) & -IsNew;
      Reached[NumReached] = Arcs[A].Head;
      NumReached += IsNew;
    }
  }
  Active.resize(NumReached - NumAbsorbing);
  unsigned NumActive = 0;
  for (unsigned I = NumReached; I-- != NumAbsorbing;) {
    Active[NumActive] = Reached[I];
    NumActive += Nodes[Reached[I]].Excess > 0;
  }
  Active.resize(NumActive);
}

/// Pushes a node's excess to its neighbours; returns how often it relabelled.
unsigned MinCut::discharge(int Index) {
  Node &From = Nodes[Index];
  for (unsigned Relabels = 0;; ++Relabels) {
    unsigned Nearest = Unreachable;
    for (int A = From.FirstArc; A >= 0; A = Arcs[A].Next) {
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
      if (!From.Excess)
        return Relabels;
    }
    if (Nearest >= Nodes.size()) {
      From.Distance = Unreachable;
      return Relabels;
    }
    From.Distance = Nearest + 1;
  }
}

Cost MinCut::minimize() {
  for (measureDistances(); !Active.empty(); measureDistances()) {
    // Labels drift from the true distances, so measure them again now and then.
    size_t Relabels = 0;
    for (size_t I = 0; I != Active.size() && Relabels <= Nodes.size() / 8; ++I)
      Relabels += discharge(Active[I]);
  }
  Cost Total = Constant;
  for (const Node &N : Nodes)
    Total += std::min<Cost>(0, N.Excess);
  return Total;
}
