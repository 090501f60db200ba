//===- SRegPlan.h - Where ssp moves and slots are drained -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_SREGPLAN_H
#define R0_LIB_TARGET_R0_SREG_SREGPLAN_H

#include "SRegLayout.h"

namespace r0::sreg {

/// Something to do just before an event. Slots count from the frame's base.
struct Action {
  enum ActionKind {
    /// Add Count slots to ssp, or take them off if it is negative.
    Move,
    /// Drain and zero Count granules, from the one that starts at Slot.
    Clear,
    /// Drain and zero Slot alone, because its granule has another user.
    Drain,
  };

  ActionKind Kind;
  /// The event's index, or the count of events for the block's end.
  unsigned Before;
  int Count = 0;
  unsigned Slot = 0;
};

struct Plan {
  /// The actions of each block, in order.
  std::vector<std::vector<Action>> Actions;
  /// The most slots that the function holds.
  unsigned Peak = 0;
};

Plan computePlan(const FlowGraph &Graph, const std::vector<State> &Entry,
                 const Layout &Frame, unsigned Granule);

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_SREGPLAN_H
