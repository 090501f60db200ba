//===- Runner.h - Continuing and stepping -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine does exactly what it would without a debugger: no interrupt is
// held back, and no thread. So a step is one instruction of one thread, after
// whatever handlers and other threads come first.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_RUNNER_H
#define R0_LIB_SIM_DEBUG_RUNNER_H

#include "Debug/Packets.h"
#include "Debug/SRegView.h"
#include "Debug/Watchpoints.h"

namespace r0::sim {

struct Resumption {
  /// The thread to step, or none to continue.
  std::optional<ThreadId> Stepped;
  /// GDB may believe that it has held all threads but one. The others then
  /// pass their breakpoints, for it cannot take a stop from them.
  std::optional<ThreadId> Only;
};

class Runner {
public:
  Runner(Machine &M, PacketLink &Link, volatile std::sig_atomic_t &Attention);
  /// Leaves the machine free to run on.
  ~Runner();

  /// Returns false if there would be too many.
  bool setBreakpoint(uint32_t Address, bool IsSet);
  /// A step that is complete is Outcome::Paused.
  Outcome resume(Resumption How);
  /// Whether \p End is __builtin_debugtrap(), which resume() will go past.
  bool isDebugTrap(const Outcome &End) const;

  Threads All;
  SRegView SRegs;
  Watchpoints Watches;

private:
  /// Where a thread will go on. The stack tells it from a handler's calls.
  struct Place {
    ThreadId Thread;
    uint32_t PC, Stack;
  };

  Outcome step(ThreadId Thread, std::optional<ThreadId> Only);
  Outcome runTo(std::optional<Place> Goal, std::optional<ThreadId> Only);
  Outcome runAwhile();
  Outcome checkWatches(Outcome End);

  Machine &M;
  PacketLink &Link;
  volatile std::sig_atomic_t &Attention;
  std::set<uint32_t> Breakpoints;
  /// The breakpoint and the debug trap that were last reported, until passed.
  std::optional<uint32_t> AtBreakpoint, AtDebugTrap;
  /// The cycle at which to give up, once the debugger has no more to say.
  uint64_t Deadline = EventQueue::Never;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_RUNNER_H
