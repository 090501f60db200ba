//===- SRegPlanTest.cpp - Tests of SReg layouts and plans -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SRegPlan.h"
#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;
using namespace r0::sreg;

namespace {

using Events = std::vector<Event>;
using Numbers = std::vector<unsigned>;

constexpr Event Call = {EventKind::Call};
constexpr Event Return = {EventKind::Return};

Event request(unsigned SReg) { return {EventKind::Dirty, SReg}; }
Event wait(unsigned SReg) { return {EventKind::Clean, SReg, 0}; }
Event end(unsigned SReg) { return {EventKind::End, SReg}; }

/// Plans a function, and plays paths of it on a model of the machine.
class Machine {
public:
  Machine(FlowGraph Function, LayoutKind Kind, unsigned Granule = 1)
      : Graph(std::move(Function)), Granule(Granule) {
    std::vector<State> Entry = computeEntryStates(Graph);
    Frame = computeLayout(Graph, Entry, Kind);
    Steps = computePlan(Graph, Entry, Frame, Granule);
  }

  /// Returns the depth at each call.
  Numbers run(ArrayRef<unsigned> Path) {
    Numbers Depths;
    Owners.clear();
    for (unsigned B : Path) {
      const Events &Contents = Graph.Blocks[B].Events;
      for (unsigned I = 0; I <= Contents.size(); ++I) {
        const Event *E = I < Contents.size() ? &Contents[I] : nullptr;
        for (const Action &A : Steps.Actions[B])
          if (A.Before == I)
            perform(A, E);
        if (E)
          happen(*E);
        if (E && E->Kind == EventKind::Call)
          Depths.push_back(Owners.size());
      }
    }
    return Depths;
  }

  Numbers slots() const { return {Frame.Slots.begin(), Frame.Slots.end()}; }

  FlowGraph Graph;
  Layout Frame;
  Plan Steps;

private:
  void perform(const Action &A, const Event *Next) {
    if (A.Kind == Action::Move) {
      ASSERT_GE(static_cast<int>(Owners.size()) + A.Count, 0);
      for (unsigned S = Owners.size() + A.Count; S < Owners.size(); ++S)
        EXPECT_FALSE(Owners[S]) << "released a slot that is in flight";
      Owners.resize(Owners.size() + A.Count);
      EXPECT_EQ(Owners.size() % Granule, 0U);
      EXPECT_LE(Owners.size(), Steps.Peak);
      return;
    }
    unsigned Count = A.Kind == Action::Clear ? A.Count * Granule : 1;
    EXPECT_TRUE(A.Kind == Action::Drain || A.Slot % Granule == 0);
    ASSERT_LE(A.Slot + Count, Owners.size());
    for (unsigned S = A.Slot; S != A.Slot + Count; ++S) {
      EXPECT_TRUE(!Owners[S] || Owners[S] == Next->SReg) << "drained too early";
      Owners[S].reset();
    }
  }

  void happen(const Event &E) {
    if (E.Kind == EventKind::Return)
      EXPECT_TRUE(Owners.empty());
    if (E.Kind == EventKind::End)
      EXPECT_FALSE(is_contained(Owners, E.SReg)) << "left in flight";
    if (E.Kind != EventKind::Dirty && E.Kind != EventKind::Use &&
        E.Kind != EventKind::Clean)
      return;
    for (unsigned I = 0; I != Graph.Sizes[E.SReg]; ++I) {
      unsigned Slot = Frame.Slots[E.SReg] + I;
      ASSERT_LT(Slot, Owners.size());
      EXPECT_TRUE(!Owners[Slot] || Owners[Slot] == E.SReg)
          << "shared in flight";
      if (E.Element != Event::AnyElement && E.Element != static_cast<int>(I))
        continue;
      if (E.Kind == EventKind::Dirty)
        Owners[Slot] = E.SReg;
      else if (E.Kind == EventKind::Clean)
        Owners[Slot].reset();
    }
  }

  unsigned Granule;
  /// For each slot below ssp, the SReg whose request is in flight on it.
  std::vector<std::optional<unsigned>> Owners;
};

FlowGraph earlyRelease() {
  return {{1, 1, 1},
          {{{request(0), Call, wait(0), Call}, {1, 2}},
           {{request(2), Call, wait(2), request(1), Call, wait(1)}, {3}},
           {{request(1), Call, wait(1)}, {3}},
           {{Call, Return}, {}}},
          {}};
}

TEST(SRegPlan, FrameHoldsEverythingWithTheFirstHighest) {
  Machine M(earlyRelease(), LayoutKind::Frame);
  EXPECT_EQ(M.slots(), (Numbers{2, 1, 0}));
  EXPECT_EQ(M.run({0, 2, 3}), (Numbers{3, 3, 3, 3}));
}

TEST(SRegPlan, EarlyOrdersByTheEndOfLife) {
  Machine M(earlyRelease(), LayoutKind::Early);
  EXPECT_EQ(M.slots(), (Numbers{2, 0, 1}));
  EXPECT_EQ(M.run({0, 1, 3}), (Numbers{3, 2, 2, 1, 0}));
  EXPECT_EQ(M.run({0, 2, 3}), (Numbers{3, 2, 1, 0}));
}

TEST(SRegPlan, PackedSharesOneSlot) {
  Machine M(earlyRelease(), LayoutKind::Packed);
  EXPECT_EQ(M.slots(), (Numbers{0, 0, 0}));
  EXPECT_EQ(M.run({0, 1, 3}), (Numbers{1, 0, 1, 1, 0}));
}

TEST(SRegPlan, PackedPutsTheOuterLifetimeLowest) {
  Events Nested = {request(0), Call,    request(1), Call,    wait(1),
                   Call,       wait(0), request(1), wait(1), Return};
  Machine M({{1, 1}, {{Nested, {}}}, {}}, LayoutKind::Packed);
  EXPECT_EQ(M.run({0}), (Numbers{1, 2, 1}));
}

TEST(SRegPlan, MovesLeaveALoopOnlyIfNoCallSeesThem) {
  auto MovesInLoop = [](Events Body) {
    Machine M({{1}, {{{}, {1}}, {Body, {1, 2}}, {{Return}, {}}}, {{1}}},
              LayoutKind::Packed);
    M.run({0, 1, 1, 2});
    return M.Steps.Actions[1].size();
  };
  EXPECT_EQ(MovesInLoop({request(0), wait(0)}), 0U);
  EXPECT_EQ(MovesInLoop({request(0), Call, wait(0)}), 0U);
  EXPECT_EQ(MovesInLoop({request(0), wait(0), Call}), 2U);
}

TEST(SRegPlan, ASlotIsKeptOnlyIfEveryPathNeedsItBeforeACall) {
  auto MovesInFirstBlock = [](Events Detour) {
    Machine M({{1},
               {{{request(0), wait(0)}, {1}},
                {{}, {2, 3}},
                {Detour, {4}},
                {{}, {4}},
                {{request(0), wait(0), Return}, {}}},
               {}},
              LayoutKind::Packed);
    M.run({0, 1, 2, 4});
    return M.Steps.Actions[0].size();
  };
  EXPECT_EQ(MovesInFirstBlock({}), 1U);
  EXPECT_EQ(MovesInFirstBlock({Call}), 2U);
}

TEST(SRegPlan, AdjacentEndsShareAClear) {
  Event First = end(0);
  First.JoinsNext = true;
  FlowGraph Graph = {
      {1, 1}, {{{request(0), request(1), First, end(1), Return}, {}}}, {}};
  Plan Steps = Machine(Graph, LayoutKind::Packed, 2).Steps;
  ASSERT_EQ(Steps.Actions[0].size(), 3U);
  EXPECT_EQ(Steps.Actions[0][1].Kind, Action::Clear);
  EXPECT_EQ(Steps.Actions[0][1].Count, 1);
}

TEST(SRegPlan, ThousandsLiveAtOnceLeaveNoHoles) {
  constexpr unsigned Count = 3000;
  // Each is waited for once this many more have been requested.
  for (unsigned Window : {100U, Count}) {
    Events Body;
    for (unsigned I = 0; I != Count + Window; ++I) {
      if (I >= Window)
        Body.push_back(wait(I - Window));
      if (I < Count)
        Body.push_back(request(I));
    }
    Body.push_back(Return);
    Machine M({SmallVector<unsigned>(Count, 1), {{Body, {}}}, {}},
              LayoutKind::Packed);
    M.run({0});
    EXPECT_EQ(M.Steps.Peak, Window);
  }
}

/// Any graph at all, irreducible ones included. Its last block returns.
FlowGraph makeRandomGraph(std::mt19937 &Random) {
  auto Below = [&](unsigned Limit) -> unsigned { return Random() % Limit; };
  FlowGraph Graph;
  Graph.Sizes.resize(1 + Below(5));
  for (unsigned &Size : Graph.Sizes)
    Size = Below(3) ? 1 : 2 + Below(4);
  Graph.Blocks.resize(2 + Below(8));
  Graph.Loops.resize(1);

  for (auto [Number, B] : enumerate(drop_end(Graph.Blocks))) {
    B.Successors = {static_cast<unsigned>(Number + 1),
                    1 + Below(Graph.Blocks.size() - 1)};
    if (Number && Below(2))
      Graph.Loops[0].push_back(Number);
    for (unsigned Count = Below(6); Count; --Count) {
      unsigned SReg = Below(Graph.Sizes.size());
      int Element = Below(Graph.Sizes[SReg]);
      Event Use = {EventKind::Use, SReg}, Done = {EventKind::Done, SReg};
      Events Choices[] = {{request(SReg)},
                          {{EventKind::Dirty, SReg, Element}},
                          {Use, {EventKind::Clean, SReg, Element}, Done},
                          {Use, Done},
                          {end(SReg)},
                          {Call}};
      append_range(B.Events, Choices[Below(std::size(Choices))]);
    }
  }
  for (unsigned SReg = 0; SReg != Graph.Sizes.size(); ++SReg)
    Graph.Blocks.back().Events.push_back(end(SReg));
  Graph.Blocks.back().Events.push_back(Return);
  return Graph;
}

TEST(SRegPlan, RandomGraphsNeverLoseOrMixAReply) {
  for (unsigned Seed = 0; Seed != 2000 && !HasFailure(); ++Seed) {
    SCOPED_TRACE(Seed);
    std::mt19937 Random(Seed);
    FlowGraph Graph = makeRandomGraph(Random);
    Numbers Path = {0};
    while (Path.back() != Graph.Blocks.size() - 1)
      Path.push_back(Graph.Blocks[Path.back()].Successors[Random() % 2]);
    for (LayoutKind Kind :
         {LayoutKind::Frame, LayoutKind::Early, LayoutKind::Packed})
      for (unsigned Granule : {1, 2, 3, 4})
        Machine(Graph, Kind, Granule).run(Path);
  }
}

} // namespace
