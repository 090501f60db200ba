//===- Monitor.h - Counts a run, and tells its observers --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_MONITOR_H
#define R0_LIB_SIM_MONITOR_H

#include "Op.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace r0::sim {

enum class Stall {
  Wait,
  Queue,
  MemoryReply,
  Far,
  Sleep,
  Trap,
  Latency,
  Branch
};
inline constexpr std::array<const char *, 8> StallNames = {
    "wait",  "queue", "memory_reply", "far",
    "sleep", "trap",  "latency",      "branch"};

struct Statistics {
  uint64_t Instructions = 0, Loads = 0, Stores = 0;
  /// The sum of Stalls.
  uint64_t StallCycles = 0;
  std::array<uint64_t, StallNames.size()> Stalls = {};
  uint64_t Requests = 0, OverflowRequests = 0, MemoryWordRequests = 0;
  uint64_t SRegPeak = 0, SSPWrites = 0, SRegClears = 0;
  /// Those that a handler took.
  uint64_t Interrupts = 0, Faults = 0;

  uint64_t getCycles() const { return Instructions + StallCycles; }
};

/// A request, as an observer sees it.
struct RequestEvent {
  /// Counts the requests of a run from 0.
  uint64_t Serial;
  const char *Device;
  uint32_t Slot;
  std::array<uint32_t, 3> Operands;
};

/// Watches a run. A run that has no observer pays nothing for them.
class Observer {
public:
  virtual ~Observer() = default;

  /// Whether to take \p I off the fast path, so that executed() sees it.
  virtual bool wantsToSee(const Op &I) const { return false; }
  /// Called after each wanted instruction, and after some others.
  virtual void executed(const Op &I, uint32_t NextPC) {}

  /// Called once the CPU is at the handler.
  virtual void trapped(R0Cause Cause) {}

  /// Called before the clock moves on. \p Handle is what a wait is on, or 0.
  virtual void stalled(Stall Cause, uint64_t Cycles, uint32_t Handle) {}
  /// \p Place is an engine's kind, or a device's address.
  virtual void busy(llvm::StringRef Device, uint32_t Place, uint64_t From,
                    uint64_t Cycles) {}
  virtual void requestIssued(const RequestEvent &Request) {}
  virtual void requestCompleted(const RequestEvent &Request, uint32_t Reply) {}
  virtual void depthChanged(uint32_t Depth) {}
};

struct Monitor : Statistics {
  llvm::SmallVector<Observer *> Observers;

  void stall(Stall Cause, uint64_t Cycles, uint32_t Handle = 0) {
    if (!Cycles)
      return;
    for (Observer *O : Observers)
      O->stalled(Cause, Cycles, Handle);
    Stalls[static_cast<size_t>(Cause)] += Cycles;
    StallCycles += Cycles;
  }
};

} // namespace r0::sim

#endif // R0_LIB_SIM_MONITOR_H
