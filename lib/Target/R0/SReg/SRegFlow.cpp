//===- SRegFlow.cpp - What a function does to its SRegs -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SRegFlow.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace r0::sreg;

bool FlowGraph::callsSetjmp() const {
  return any_of(Blocks, [](const Block &B) {
    return any_of(B.Events,
                  [](const Event &E) { return E.Kind == EventKind::Reenter; });
  });
}

State::State(const FlowGraph &Graph)
    : Firsts(std::make_shared<std::vector<unsigned>>(1)),
      AnyDirty(Graph.Sizes.size()), InUse(AnyDirty), InScope(AnyDirty),
      Captured(AnyDirty) {
  for (unsigned Size : Graph.Sizes)
    Firsts->push_back(Firsts->back() + Size);
  Dirty.resize(Firsts->back());
}

void State::setDirty(unsigned SReg) {
  Dirty.set(first(SReg), first(SReg + 1));
  AnyDirty[SReg] = first(SReg) != first(SReg + 1);
}

void State::apply(const Event &E) {
  switch (E.Kind) {
  case EventKind::Begin:
  case EventKind::Capture:
    // A capture outlasts the scope. The optimiser may hoist it out of a loop
    // that opens the scope anew in each round.
    (E.Kind == EventKind::Begin ? InScope : Captured).set(E.SReg);
    if (InScope[E.SReg] && Captured[E.SReg])
      setDirty(E.SReg);
    break;
  case EventKind::End:
    InScope.reset(E.SReg);
    Dirty.reset(first(E.SReg), first(E.SReg + 1));
    AnyDirty.reset(E.SReg);
    break;
  case EventKind::Dirty:
    if (E.Element == Event::AnyElement) {
      setDirty(E.SReg);
    } else {
      Dirty.set(first(E.SReg) + E.Element);
      AnyDirty.set(E.SReg);
    }
    break;
  case EventKind::Use:
    InUse.set(E.SReg);
    break;
  case EventKind::Done:
    InUse.reset(E.SReg);
    break;
  case EventKind::Clean:
    // Whoever holds a captured handle can start a request at any time.
    if (Captured[E.SReg])
      break;
    Dirty.reset(first(E.SReg) + E.Element);
    AnyDirty[E.SReg] =
        Dirty.find_first_in(first(E.SReg), first(E.SReg + 1)) >= 0;
    break;
  case EventKind::Reenter:
    Captured.set();
    for (unsigned SReg : InScope.set_bits())
      setDirty(SReg);
    break;
  case EventKind::Call:
  case EventKind::Return:
    break;
  }
}

bool State::merge(const State &Other) {
  bool Grew = false;
  auto Add = [&](BitVector &To, const BitVector &From) {
    Grew |= From.test(To);
    To |= From;
  };
  Add(Dirty, Other.Dirty);
  Add(AnyDirty, Other.AnyDirty);
  Add(InUse, Other.InUse);
  Add(InScope, Other.InScope);
  Add(Captured, Other.Captured);
  return Grew;
}

BitVector State::getLive() const {
  BitVector Live = InUse;
  Live |= AnyDirty;
  return Live;
}

std::vector<State> r0::sreg::computeEntryStates(const FlowGraph &Graph) {
  std::vector<State> Entry(Graph.Blocks.size(), State(Graph));
  BitVector Stale(Graph.Blocks.size(), true);
  while (Stale.any()) {
    for (unsigned B : Stale.set_bits()) {
      Stale.reset(B);
      State Now = Entry[B];
      for (const Event &E : Graph.Blocks[B].Events)
        Now.apply(E);
      for (unsigned Next : Graph.Blocks[B].Successors)
        if (Entry[Next].merge(Now))
          Stale.set(Next);
    }
  }
  return Entry;
}
