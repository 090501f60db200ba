//===- DeepestChain.cpp - The worst case of a call graph ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A longest path, by Bellman and Ford's relaxation. Recursion that holds
// nothing across its calls never lengthens a path, and so is bounded. Any other
// shows up as a cycle among the callers that the paths came through.
//
//===----------------------------------------------------------------------===//

#include "DeepestChain.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace r0::sreg;

namespace {

/// The deepest way into a function that is known so far.
struct Arrival {
  uint64_t Depth;
  unsigned Caller;
};

using Arrivals = DenseMap<unsigned, Arrival>;

} // namespace

/// The chain from \p Root to \p Last, which must lie on no cycle.
static std::vector<unsigned> traceBack(const Arrivals &Best, unsigned Root,
                                       unsigned Last) {
  std::vector<unsigned> Functions = {Last};
  while (Functions.back() != Root)
    Functions.push_back(Best.at(Functions.back()).Caller);
  std::reverse(Functions.begin(), Functions.end());
  return Functions;
}

const CallGraphNode *r0::sreg::findDoubt(const CallGraph &Graph,
                                         unsigned Root) {
  SetVector<unsigned> Reached;
  Reached.insert(Root);
  for (unsigned I = 0; I != Reached.size(); ++I) {
    const CallGraphNode &Node = Graph.Nodes[Reached[I]];
    if (!Node.Doubt.empty())
      return &Node;
    for (unsigned Callee : make_first_range(Node.Calls))
      Reached.insert(Callee);
  }
  return nullptr;
}

Chain r0::sreg::findDeepestChain(const CallGraph &Graph, unsigned Root) {
  Arrivals Best = {{Root, {0, Root}}};
  SetVector<unsigned> Next;
  Next.insert(Root);
  while (!Next.empty())
    for (unsigned Caller : Next.takeVector())
      for (auto [Callee, Held] : Graph.Nodes[Caller].Calls) {
        Arrival Way = {Best.at(Caller).Depth + Held, Caller};
        auto [Known, IsNew] = Best.try_emplace(Callee, Way);
        if (!IsNew) {
          if (Way.Depth <= Known->second.Depth)
            continue;
          std::vector<unsigned> Functions = traceBack(Best, Root, Caller);
          if (is_contained(Functions, Callee)) {
            Functions.push_back(Callee);
            return {Functions, std::nullopt};
          }
          Known->second = Way;
        }
        Next.insert(Callee);
      }

  auto DepthIn = [&](unsigned Function) {
    return Best.at(Function).Depth + Graph.Nodes[Function].Peak;
  };
  // Of chains that are as deep, the best ends where the last SReg is held.
  auto Rank = [&](unsigned Function) {
    return std::tuple(DepthIn(Function), Graph.Nodes[Function].Peak,
                      Function == Root, Function);
  };
  unsigned Deepest = Root;
  for (unsigned Function : make_first_range(Best))
    if (Rank(Function) > Rank(Deepest))
      Deepest = Function;
  return {traceBack(Best, Root, Deepest), DepthIn(Deepest)};
}
