//===- SRegLayout.cpp - Lifetimes and slots of SRegs ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The three layouts differ only in where they hold each SReg. SRegs that are
// held together interfere, and one first-fit colouring then places them all,
// longest-lived first. Where lifetimes nest, that is the order of a stack.
//
//===----------------------------------------------------------------------===//

#include "SRegLayout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace r0::sreg;

/// The SRegs held at each point of each block.
using Lifetimes = std::vector<AlongBlock<BitVector>>;

static Lifetimes holdWhileLive(const FlowGraph &Graph,
                               const std::vector<State> &Entry) {
  Lifetimes Held(Graph.Blocks.size());
  for (auto [B, Start, Along] : zip(Graph.Blocks, Entry, Held)) {
    State Now = Start;
    Along.Entry = Along.Exit = Now.getLive();
    for (const Event &E : B.Events) {
      Along.AtEvent.push_back(std::move(Along.Exit));
      Now.apply(E);
      Along.Exit = Now.getLive();
      Along.AtEvent.back() |= Along.Exit;
    }
  }
  return Held;
}

/// Extends each lifetime backwards, as far as the function's entry.
static void holdFromEntry(const FlowGraph &Graph, Lifetimes &Held) {
  BitVector None(Graph.Sizes.size());
  std::vector<BitVector> UsedLater(Graph.Blocks.size(), None);
  for (bool Grew = true; Grew;) {
    Grew = false;
    for (auto [B, Along, Used] : reverse(zip(Graph.Blocks, Held, UsedLater))) {
      BitVector Now = None;
      for (unsigned Next : B.Successors)
        Now |= UsedLater[Next];
      Along.Exit |= Now;
      for (auto [E, AtEvent] : reverse(zip(B.Events, Along.AtEvent))) {
        if (is_contained({EventKind::Capture, EventKind::Dirty, EventKind::Use},
                         E.Kind))
          Now.set(E.SReg);
        AtEvent |= Now;
      }
      Along.Entry |= Now;
      Grew |= Used != Now;
      Used = std::move(Now);
    }
  }
}

static void holdThroughout(Lifetimes &Held) {
  for (AlongBlock<BitVector> &Along : Held) {
    Along.Entry.set();
    Along.Exit.set();
    for (BitVector &AtEvent : Along.AtEvent)
      AtEvent.set();
  }
}

/// Longest-lived first. Calls count above all, since only a callee's frame
/// suffers from a dead slot beneath a live one.
static SmallVector<unsigned> orderByLifetime(const FlowGraph &Graph,
                                             const Lifetimes &Held) {
  struct Length {
    unsigned Calls = 0, Events = 0;
  };
  SmallVector<Length> Lengths(Graph.Sizes.size());
  for (auto [B, Along] : zip(Graph.Blocks, Held))
    for (auto [E, AtEvent] : zip(B.Events, Along.AtEvent))
      for (unsigned SReg : AtEvent.set_bits()) {
        Lengths[SReg].Calls += E.Kind == EventKind::Call;
        ++Lengths[SReg].Events;
      }

  auto Order = to_vector(seq<unsigned>(Graph.Sizes.size()));
  sort(Order, [&](unsigned A, unsigned B) {
    return std::tie(Lengths[A].Calls, Lengths[A].Events, A) >
           std::tie(Lengths[B].Calls, Lengths[B].Events, B);
  });
  return Order;
}

/// For each SReg, those that are held along with it, itself included.
static std::vector<BitVector> findInterference(unsigned Count,
                                               const Lifetimes &Held) {
  std::vector<BitVector> Neighbours(Count, BitVector(Count));
  BitVector Last(Count);
  auto Connect = [&](const BitVector &Together) {
    if (!Together.test(Last))
      return;
    Last = Together;
    for (unsigned SReg : Together.set_bits())
      Neighbours[SReg] |= Together;
  };
  for (const AlongBlock<BitVector> &Along : Held) {
    Connect(Along.Entry);
    for_each(Along.AtEvent, Connect);
    Connect(Along.Exit);
  }
  return Neighbours;
}

static void assignSlots(const FlowGraph &Graph, const Lifetimes &Held,
                        Layout &Result) {
  unsigned Count = Graph.Sizes.size();
  std::vector<BitVector> Neighbours = findInterference(Count, Held);
  Result.Slots.resize(Count);
  Result.EverHeld.resize(Count);
  for (unsigned SReg : orderByLifetime(Graph, Held)) {
    SmallVector<std::pair<unsigned, unsigned>> Taken;
    for (unsigned Other : Neighbours[SReg].set_bits())
      if (Result.EverHeld[Other])
        Taken.emplace_back(Result.Slots[Other], Graph.Sizes[Other]);
    sort(Taken);

    unsigned &Slot = Result.Slots[SReg];
    for (auto [First, Size] : Taken)
      if (First < Slot + Graph.Sizes[SReg])
        Slot = std::max(Slot, First + Size);
    Result.EverHeld[SReg] = Neighbours[SReg].any();
  }
}

Layout r0::sreg::computeLayout(const FlowGraph &Graph,
                               const std::vector<State> &Entry,
                               LayoutKind Kind) {
  Layout Result;
  Result.Kind = Graph.callsSetjmp() ? LayoutKind::Frame : Kind;

  Lifetimes Held = holdWhileLive(Graph, Entry);
  if (Result.Kind == LayoutKind::Early)
    holdFromEntry(Graph, Held);
  else if (Result.Kind == LayoutKind::Frame)
    holdThroughout(Held);
  assignSlots(Graph, Held, Result);

  auto HeightOf = [&](const BitVector &SRegs) {
    unsigned Height = 0;
    for (unsigned SReg : SRegs.set_bits())
      Height = std::max(Height, Result.Slots[SReg] + Graph.Sizes[SReg]);
    return Height;
  };
  for (const AlongBlock<BitVector> &Along : Held) {
    auto AtEvent = map_range(Along.AtEvent, HeightOf);
    Result.Heights.push_back({HeightOf(Along.Entry),
                              {AtEvent.begin(), AtEvent.end()},
                              HeightOf(Along.Exit)});
  }
  return Result;
}
