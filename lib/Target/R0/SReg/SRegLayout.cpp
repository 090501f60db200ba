//===- SRegLayout.cpp - Lifetimes and slots of SRegs ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The three layouts differ only in where they hold each SReg. First fit then
// places them all, longest-lived first. Where lifetimes nest, that is the order
// of a stack. A lifetime is a list of spans, so that the work at each event
// does not depend on how many SRegs are live there.
//
//===----------------------------------------------------------------------===//

#include "SRegLayout.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <numeric>
#include <queue>

using namespace llvm;
using namespace r0::sreg;

namespace {

/// The spans over which each SReg is held.
using Lifetimes = std::vector<SmallVector<Span, 1>>;

/// Adds spans to lifetimes, as a sweep over the points reports each change.
class Sweep {
public:
  explicit Sweep(Lifetimes &Held) : Held(Held), IsHeld(Held.size()) {}

  void setFrom(unsigned Point, unsigned SReg, bool Holds) {
    if (Holds == IsHeld[SReg])
      return;
    IsHeld.flip(SReg);
    if (Holds)
      Held[SReg].push_back({Point, Point});
    else
      Held[SReg].back().End = Point;
  }

  void setFrom(unsigned Point, BitVector SRegs) {
    SRegs ^= IsHeld;
    for (unsigned SReg : SRegs.set_bits())
      setFrom(Point, SReg, !IsHeld[SReg]);
  }

  void stopAt(unsigned Point) { setFrom(Point, BitVector(Held.size())); }

private:
  Lifetimes &Held;
  BitVector IsHeld;
};

} // namespace

/// An SReg is held at an event if it is live before it or after it.
static void holdWhileLive(const FlowGraph &Graph,
                          const std::vector<State> &Entry, const Layout &Frame,
                          Lifetimes &Held) {
  Sweep Changes(Held);
  for (auto [B, Contents] : enumerate(Graph.Blocks)) {
    State Now = Entry[B];
    Changes.setFrom(Frame.atEntry(B), Now.getLive());
    for (auto [I, E] : enumerate(Contents.Events)) {
      Now.apply(E);
      if (!E.namesSReg())
        continue;
      bool IsLive = Now.isLive(E.SReg);
      Changes.setFrom(Frame.atEvent(B, I) + !IsLive, E.SReg, IsLive);
    }
  }
  Changes.stopAt(Frame.FirstPoints.back());
}

static bool isUse(const Event &E) {
  return is_contained({EventKind::Capture, EventKind::Dirty, EventKind::Use},
                      E.Kind);
}

/// Holds each SReg wherever a use of it can be reached.
static void holdFromEntry(const FlowGraph &Graph, const Layout &Frame,
                          Lifetimes &Held) {
  BitVector None(Graph.Sizes.size());
  std::vector<BitVector> UsedFromEntry(Graph.Blocks.size(), None);
  auto FindUsedAfter = [&](const Block &Contents) {
    BitVector Used = None;
    for (unsigned Next : Contents.Successors)
      Used |= UsedFromEntry[Next];
    return Used;
  };
  for (bool Grew = true; std::exchange(Grew, false);)
    for (auto [Contents, Known] : reverse(zip(Graph.Blocks, UsedFromEntry))) {
      BitVector Used = FindUsedAfter(Contents);
      for (const Event &E : make_filter_range(Contents.Events, isUse))
        Used.set(E.SReg);
      Grew |= Used != Known;
      Known = std::move(Used);
    }

  Sweep Changes(Held);
  for (auto [B, Contents] : enumerate(Graph.Blocks)) {
    Changes.setFrom(Frame.atEntry(B), UsedFromEntry[B]);
    BitVector UsedLater = FindUsedAfter(Contents);
    for (unsigned I = Contents.Events.size(); I--;)
      if (const Event &E = Contents.Events[I]; isUse(E) && !UsedLater[E.SReg]) {
        UsedLater.set(E.SReg);
        Changes.setFrom(Frame.atEvent(B, I) + 1, E.SReg, false);
      }
  }
  Changes.stopAt(Frame.FirstPoints.back());
}

/// Sorts \p Spans, and joins those that touch.
static void normalise(SmallVectorImpl<Span> &Spans) {
  sort(Spans, [](Span A, Span B) { return A.Begin < B.Begin; });
  SmallVector<Span, 1> Joined;
  for (Span Next : Spans)
    if (!Joined.empty() && Next.Begin <= Joined.back().End)
      Joined.back().End = std::max(Joined.back().End, Next.End);
    else
      Joined.push_back(Next);
  Spans = std::move(Joined);
}

/// Longest-lived first. Calls count above all, since only a callee's frame
/// suffers from a dead slot beneath a live one.
static SmallVector<unsigned> orderByLifetime(const FlowGraph &Graph,
                                             const Layout &Frame,
                                             const Lifetimes &Held) {
  std::vector<unsigned> CallsBefore(Frame.FirstPoints.back() + 1);
  std::vector<unsigned> EventsBefore = CallsBefore;
  for (auto [B, Contents] : enumerate(Graph.Blocks))
    for (auto [I, E] : enumerate(Contents.Events)) {
      CallsBefore[Frame.atEvent(B, I) + 1] = E.Kind == EventKind::Call;
      EventsBefore[Frame.atEvent(B, I) + 1] = 1;
    }
  for (std::vector<unsigned> *Counts : {&CallsBefore, &EventsBefore})
    std::partial_sum(Counts->begin(), Counts->end(), Counts->begin());

  struct Length {
    unsigned Calls = 0, Events = 0;
  };
  SmallVector<Length> Lengths(Held.size());
  for (auto [Spans, Total] : zip(Held, Lengths))
    for (auto [Begin, End] : Spans) {
      Total.Calls += CallsBefore[End] - CallsBefore[Begin];
      Total.Events += EventsBefore[End] - EventsBefore[Begin];
    }

  auto Order = to_vector(seq<unsigned>(Held.size()));
  sort(Order, [&](unsigned A, unsigned B) {
    return std::tie(Lengths[A].Calls, Lengths[A].Events, A) >
           std::tie(Lengths[B].Calls, Lengths[B].Events, B);
  });
  return Order;
}

static std::vector<unsigned> findHeights(const FlowGraph &Graph,
                                         const Layout &Frame,
                                         const Lifetimes &Held) {
  using TopAndEnd = std::pair<unsigned, unsigned>;
  std::vector<SmallVector<TopAndEnd, 1>> Starting(Frame.FirstPoints.back());
  for (auto [Spans, Slot, Size] : zip(Held, Frame.Slots, Graph.Sizes))
    for (auto [Begin, End] : Spans)
      Starting[Begin].emplace_back(Slot + Size, End);

  std::vector<unsigned> Heights;
  std::priority_queue<TopAndEnd> Started;
  Started.emplace(0, UINT_MAX);
  for (auto [Point, New] : enumerate(Starting)) {
    for (TopAndEnd Each : New)
      Started.push(Each);
    while (Started.top().second <= Point)
      Started.pop();
    Heights.push_back(Started.top().first);
  }
  return Heights;
}

Layout r0::sreg::computeLayout(const FlowGraph &Graph,
                               const std::vector<State> &Entry,
                               LayoutKind Kind) {
  Layout Frame;
  Frame.Kind = Graph.callsSetjmp() ? LayoutKind::Frame : Kind;
  for (const Block &Contents : Graph.Blocks)
    Frame.FirstPoints.push_back(Frame.FirstPoints.back() +
                                Contents.Events.size() + 2);

  Lifetimes Held(Graph.Sizes.size());
  if (Frame.Kind == LayoutKind::Frame)
    Held.assign(Held.size(), {Span{0, Frame.FirstPoints.back()}});
  else
    holdWhileLive(Graph, Entry, Frame, Held);
  if (Frame.Kind == LayoutKind::Early)
    holdFromEntry(Graph, Frame, Held);
  for_each(Held, normalise);

  Frame.Slots.resize(Held.size());
  Frame.EverHeld.resize(Held.size());
  for (unsigned SReg : orderByLifetime(Graph, Frame, Held)) {
    Frame.Slots[SReg] =
        Frame.Holders.place(SReg, Graph.Sizes[SReg], Held[SReg]);
    Frame.EverHeld[SReg] = !Held[SReg].empty();
  }
  Frame.Heights = findHeights(Graph, Frame, Held);
  return Frame;
}
