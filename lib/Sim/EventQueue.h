//===- EventQueue.h - What happens at a given cycle -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_EVENTQUEUE_H
#define R0_LIB_SIM_EVENTQUEUE_H

#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Error.h"
#include <deque>

namespace r0::sim {

/// A machine has a handful of events, each scheduled again and again. Those of
/// one cycle fire in the order in which they were added.
class EventQueue {
public:
  static constexpr uint64_t Never = UINT64_MAX;
  using Id = unsigned;

  /// \p Lines are the interrupt lines that \p Action may raise, as bits.
  Id add(uint32_t Lines, llvm::unique_function<llvm::Error()> Action) {
    Events.push_back({Never, Lines, std::move(Action)});
    return Events.size() - 1;
  }

  /// Replaces the event's cycle.
  void schedule(Id Which, uint64_t Cycle) {
    Events[Which].Cycle = Cycle;
    Next = Never;
    for (const Event &Each : Events)
      Next = std::min(Next, Each.Cycle);
  }

  bool isScheduled(Id Which) const { return Events[Which].Cycle != Never; }
  uint64_t getNext() const { return Next; }

  bool mayRaise(uint32_t Lines) const {
    return llvm::any_of(Events, [&](const Event &Each) {
      return Each.Cycle != Never && Each.Lines & Lines;
    });
  }

  llvm::Error fireUntil(uint64_t Now) {
    while (Next <= Now) {
      auto First = llvm::find_if(
          Events, [&](const Event &Each) { return Each.Cycle == Next; });
      schedule(First - Events.begin(), Never);
      if (llvm::Error E = First->Action())
        return E;
    }
    return llvm::Error::success();
  }

private:
  struct Event {
    uint64_t Cycle;
    uint32_t Lines;
    llvm::unique_function<llvm::Error()> Action;
  };

  std::deque<Event> Events;
  uint64_t Next = Never;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_EVENTQUEUE_H
