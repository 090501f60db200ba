//===- Runner.cpp - Continuing and stepping -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Debug/Runner.h"
#include "Debug/Inspection.h"
#include "r0/HostCalls.h"

using namespace llvm;
using namespace r0::sim;

static constexpr size_t MaxBreakpoints = 1 << 16;
/// A script may pipe in its packets and close the pipe, and still want replies.
static constexpr uint64_t CyclesAfterEnd = 1 << 24;

Runner::Runner(Machine &M, PacketLink &Link,
               volatile std::sig_atomic_t &Attention)
    : All(M), SRegs(M), Watches(M, Attention), M(M), Link(Link),
      Attention(Attention) {
  M.Counts.Observers.append({&SRegs, &Watches});
}

Runner::~Runner() {
  for (uint32_t Address : Breakpoints)
    M.setBreakpoint(Address, false);
  Watches.clear();
  M.Counts.Observers.pop_back_n(2);
}

bool Runner::setBreakpoint(uint32_t Address, bool IsSet) {
  if (IsSet && Breakpoints.size() == MaxBreakpoints)
    return false;
  if (IsSet)
    Breakpoints.insert(Address);
  else
    Breakpoints.erase(Address);
  // GDB lifts a breakpoint to step over it, and otherwise means to hit it.
  if (!IsSet && AtBreakpoint == Address)
    AtBreakpoint.reset();
  M.setBreakpoint(Address, IsSet);
  return true;
}

bool Runner::isDebugTrap(const Outcome &End) const {
  return End.Cause == R0CauseTrapInstruction &&
         uint16_t(M.Mem.readWord(M.CPU.PC)) == R0TrapDebug;
}

Outcome Runner::checkWatches(Outcome End) {
  std::optional<Watch> Changed = Watches.takeChange();
  if (!Changed ||
      (End.Kind != Outcome::Paused && End.Kind != Outcome::Breakpoint))
    return End;
  M.Touched = Changed;
  return {Outcome::Watchpoint};
}

/// Returns Outcome::Paused if there is no reason to stop.
Outcome Runner::runAwhile() {
  uint64_t Now = M.Counts.getCycles();
  if (Attention && Link.takeStopRequest())
    return {Outcome::Interrupted};
  if (Link.hasEnded()) {
    Deadline = std::min(Deadline, Now + CyclesAfterEnd);
    // Asleep, it could wait for the host's input for ever.
    if (Now >= Deadline || M.CPU.IsAsleep)
      return {Outcome::Interrupted};
  }
  // An engine may write in any cycle.
  bool MustCreep = SRegs.hasRequests() && Watches.watchesStores();
  Outcome End = M.run(MustCreep ? Now + 1 : Deadline, &Attention);
  return End.Kind == Outcome::Interrupted ? Outcome{Outcome::Paused} : End;
}

/// Returns Outcome::Paused at \p Goal, where the caller has set a breakpoint.
Outcome Runner::runTo(std::optional<Place> Goal, std::optional<ThreadId> Only) {
  bool MustPass = !Goal && AtBreakpoint == M.CPU.PC;
  for (;;) {
    Outcome End = checkWatches(MustPass ? M.step() : runAwhile());
    MustPass = End.Kind == Outcome::Breakpoint;
    if (End.Kind == Outcome::Paused)
      continue;
    if (!MustPass && End.Kind != Outcome::Watchpoint)
      return End;
    ThreadId Running = All.getRunning();
    if (MustPass && Goal && Goal->Thread == Running && Goal->PC == M.CPU.PC &&
        Goal->Stack == M.CPU.Regs[SP])
      return {Outcome::Paused};
    if (Only.value_or(Running) == Running &&
        (!MustPass || Breakpoints.count(M.CPU.PC)))
      return End;
  }
}

Outcome Runner::step(ThreadId Thread, std::optional<ThreadId> Only) {
  Place Goal = {Thread, All.read(Thread, PCNumber).value_or(0),
                All.read(Thread, SP).value_or(0)};
  M.setBreakpoint(Goal.PC, true);
  Outcome End;
  while ((End = runTo(Goal, Only)).Kind == Outcome::Paused) {
    // A wait may go to the scheduler, and come back to be tried again.
    uint64_t Interrupts = M.Counts.Interrupts;
    End = checkWatches(M.step());
    if (End.Kind != Outcome::Paused || M.Counts.Interrupts == Interrupts)
      break;
  }
  M.setBreakpoint(Goal.PC, Breakpoints.count(Goal.PC));
  return End;
}

Outcome Runner::resume(Resumption How) {
  // The debugger's own writes do not count.
  Watches.takeChange();
  // A request to stop may have come in with the packet.
  Attention = 1;
  if (AtDebugTrap == M.CPU.PC) {
    AtDebugTrap.reset();
    M.CPU.PC += 4;
    if (How.Stepped == All.getRunning())
      return {Outcome::Paused};
  }
  Outcome End = How.Stepped ? step(*How.Stepped, How.Only)
                            : runTo(std::nullopt, How.Only);
  AtBreakpoint.reset();
  if (End.Kind == Outcome::Breakpoint)
    AtBreakpoint = M.CPU.PC;
  if (isDebugTrap(End))
    AtDebugTrap = M.CPU.PC;
  return End;
}
