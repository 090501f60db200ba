//===- SRegPlan.cpp - Where ssp moves and slots are drained ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ssp must always cover the slots that are held, but it must be exact only
// where someone else can see it: at a call and at a return. Between two such
// points of a block, it rises at most once and falls at most once.
//
// Edges that share a block's end or a block's start form a bundle, and ssp has
// one height on all of them. So every move lies inside a block, and no edge is
// split: those of a computed goto could not be.
//
//===----------------------------------------------------------------------===//

#include "SRegPlan.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace r0::sreg;

namespace {

class Planner {
public:
  Planner(const FlowGraph &Graph, const Layout &Frame, unsigned Granule)
      : Graph(Graph), Frame(Frame), Granule(Granule),
        Bundles(2 * Graph.Blocks.size()) {}

  Plan run(const std::vector<State> &Entry);

private:
  unsigned &entryHeight(unsigned B) { return BundleHeights[Bundles[2 * B]]; }
  unsigned &exitHeight(unsigned B) { return BundleHeights[Bundles[2 * B + 1]]; }
  unsigned roundUp(unsigned Slots) const { return alignTo(Slots, Granule); }
  unsigned heightAt(unsigned B, unsigned Index) const;
  bool isExact(unsigned B, unsigned Index) const;

  void chooseBundleHeights();
  void holdAcross(ArrayRef<unsigned> Loop);
  std::vector<unsigned> findCertainNeeds() const;
  void holdBetweenUses();
  void planMoves(unsigned B);
  void planDrains(unsigned B, State Now);
  void drain(unsigned B, unsigned Before, ArrayRef<unsigned> Slots,
             const State &After);
  bool isGranuleDirty(unsigned First, unsigned Point, const State &Now) const;

  const FlowGraph &Graph;
  const Layout &Frame;
  unsigned Granule;
  IntEqClasses Bundles;
  std::vector<unsigned> BundleHeights;
  Plan Result;
};

} // namespace

unsigned Planner::heightAt(unsigned B, unsigned Index) const {
  if (Graph.Blocks[B].Events[Index].Kind == EventKind::Return)
    return 0;
  return roundUp(Frame.Heights[Frame.atEvent(B, Index)]);
}

bool Planner::isExact(unsigned B, unsigned Index) const {
  EventKind Kind = Graph.Blocks[B].Events[Index].Kind;
  return Kind == EventKind::Call || Kind == EventKind::Return;
}

static void raiseTo(unsigned &Height, unsigned Floor) {
  Height = std::max(Height, Floor);
}

void Planner::chooseBundleHeights() {
  for (auto [B, Contents] : enumerate(Graph.Blocks))
    for (unsigned Next : Contents.Successors)
      Bundles.join(2 * B + 1, 2 * Next);
  Bundles.compress();
  BundleHeights.resize(Bundles.getNumClasses());

  for (unsigned B = 0; B != Graph.Blocks.size(); ++B) {
    raiseTo(entryHeight(B), roundUp(Frame.Heights[Frame.atEntry(B)]));
    raiseTo(exitHeight(B), roundUp(Frame.Heights[Frame.atExit(B)]));
    if (Graph.Blocks[B].endsInInvoke())
      raiseTo(exitHeight(B), heightAt(B, Graph.Blocks[B].Events.size() - 1));
  }
  for (const std::vector<unsigned> &Loop : Graph.Loops)
    holdAcross(Loop);
  holdBetweenUses();
}

/// Hoists moves out of a loop: it keeps all that it ever needs, as far as its
/// calls allow.
void Planner::holdAcross(ArrayRef<unsigned> Loop) {
  unsigned Needed = 0, Allowed = UINT_MAX;
  for (unsigned B : Loop)
    for (unsigned I = 0; I != Graph.Blocks[B].Events.size(); ++I) {
      raiseTo(Needed, heightAt(B, I));
      if (isExact(B, I))
        Allowed = std::min(Allowed, heightAt(B, I));
    }
  for (unsigned B : Loop) {
    raiseTo(entryHeight(B), std::min(Needed, Allowed));
    raiseTo(exitHeight(B), std::min(Needed, Allowed));
  }
}

/// For each bundle, the height that every path from it reaches before ssp must
/// next be exact.
std::vector<unsigned> Planner::findCertainNeeds() const {
  std::vector<unsigned> Needs(BundleHeights.size(), UINT_MAX);
  for (bool Fell = true; std::exchange(Fell, false);)
    for (unsigned B = Graph.Blocks.size(); B--;) {
      unsigned Exit = Bundles[2 * B + 1];
      unsigned Need = Graph.Blocks[B].Successors.empty()
                          ? 0
                          : std::max(Needs[Exit], BundleHeights[Exit]);
      for (unsigned I = Graph.Blocks[B].Events.size(); I--;)
        Need = std::max(heightAt(B, I), isExact(B, I) ? 0 : Need);
      unsigned &Entry = Needs[Bundles[2 * B]];
      Fell |= Need < Entry;
      Entry = std::min(Entry, Need);
    }
  return Needs;
}

/// Keeps the slots that are sure to be needed again before any call.
void Planner::holdBetweenUses() {
  std::vector<unsigned> Needs = findCertainNeeds();
  for (bool Rose = true; std::exchange(Rose, false);)
    for (auto [B, Contents] : enumerate(Graph.Blocks)) {
      unsigned Held = entryHeight(B);
      for (unsigned I = 0; I != Contents.Events.size(); ++I)
        Held = std::max(heightAt(B, I), isExact(B, I) ? 0 : Held);
      Held = std::min(Held, Needs[Bundles[2 * B + 1]]);
      Rose |= Held > exitHeight(B);
      raiseTo(exitHeight(B), Held);
    }
}

void Planner::planMoves(unsigned B) {
  const Block &Contents = Graph.Blocks[B];
  unsigned Count = Contents.Events.size();
  bool FallsOut = !Contents.Successors.empty();

  // The most that is needed from each event up to the next exact point.
  std::vector<unsigned> Ahead(Count + 1, FallsOut ? exitHeight(B) : 0);
  for (unsigned I = Count; I--;)
    Ahead[I] = std::max(heightAt(B, I), isExact(B, I) ? 0 : Ahead[I + 1]);
  if (Contents.endsInInvoke())
    Ahead[Count - 1] = exitHeight(B);

  unsigned Height = B == 0 ? 0 : entryHeight(B);
  auto MoveTo = [&](unsigned Target, unsigned Before) {
    if (Target != Height)
      Result.Actions[B].push_back(
          {Action::Move, Before, static_cast<int>(Target - Height)});
    Height = Target;
    raiseTo(Result.Peak, Height);
  };
  for (unsigned I = 0; I != Count; ++I)
    if (isExact(B, I) || heightAt(B, I) > Height)
      MoveTo(Ahead[I], I);
  if (FallsOut)
    MoveTo(exitHeight(B), Count);
}

bool Planner::isGranuleDirty(unsigned First, unsigned Point,
                             const State &Now) const {
  return any_of(seq(First, First + Granule), [&](unsigned Slot) {
    std::optional<unsigned> SReg = Frame.Holders.findHolder(Slot, Point);
    return SReg && Now.isDirty(*SReg, Slot - Frame.Slots[*SReg]);
  });
}

/// \p Slots are in order.
void Planner::drain(unsigned B, unsigned Before, ArrayRef<unsigned> Slots,
                    const State &After) {
  std::vector<Action> &Actions = Result.Actions[B];
  Action *Run = nullptr;
  for (unsigned Slot : Slots) {
    unsigned First = alignDown(Slot, Granule);
    unsigned RunEnd = Run ? Run->Slot + Run->Count * Granule : 0;
    if (Slot < RunEnd)
      continue;
    if (isGranuleDirty(First, Frame.atEvent(B, Before), After)) {
      Actions.push_back({Action::Drain, Before, 1, Slot});
      Run = nullptr;
    } else if (Run && First == RunEnd) {
      ++Run->Count;
    } else {
      Run = &Actions.emplace_back(Action{Action::Clear, Before, 1, First});
    }
  }
}

void Planner::planDrains(unsigned B, State Now) {
  SmallVector<unsigned> Slots;
  for (auto [I, E] : enumerate(Graph.Blocks[B].Events)) {
    if (E.Kind == EventKind::End)
      for (unsigned Element : seq(Graph.Sizes[E.SReg]))
        if (Now.isDirty(E.SReg, Element))
          Slots.push_back(Frame.Slots[E.SReg] + Element);
    Now.apply(E);
    // longjmp leaves our frame alone, so the scopes that it cut short, those
    // of inlined callees among them, are ours to drain.
    if (E.Kind == EventKind::Reenter)
      for (auto [SReg, Size] : enumerate(Graph.Sizes))
        if (Size && !Now.isDirty(SReg, 0))
          append_range(Slots, seq(Frame.Slots[SReg], Frame.Slots[SReg] + Size));
    if (!E.JoinsNext) {
      sort(Slots);
      Slots.erase(unique(Slots), Slots.end());
      drain(B, I, Slots, Now);
      Slots.clear();
    }
  }
}

Plan Planner::run(const std::vector<State> &Entry) {
  chooseBundleHeights();
  Result.Actions.resize(Graph.Blocks.size());
  for (unsigned B = 1; B < Graph.Blocks.size(); ++B)
    raiseTo(Result.Peak, entryHeight(B));
  for (unsigned B = 0; B != Graph.Blocks.size(); ++B)
    planMoves(B);
  for (auto [B, Actions] : enumerate(Result.Actions)) {
    planDrains(B, Entry[B]);
    sort(Actions, [](const Action &X, const Action &Y) {
      return std::tie(X.Before, X.Kind, X.Slot) <
             std::tie(Y.Before, Y.Kind, Y.Slot);
    });
  }
  return std::move(Result);
}

Plan r0::sreg::computePlan(const FlowGraph &Graph,
                           const std::vector<State> &Entry, const Layout &Frame,
                           unsigned Granule) {
  return Planner(Graph, Frame, Granule).run(Entry);
}
