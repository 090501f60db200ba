//===- Machine.h - The CPU, its memory and its devices ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_MACHINE_H
#define R0_LIB_SIM_MACHINE_H

#include "Bus.h"
#include "Devices/Power.h"
#include "Devices/Timer.h"
#include "Devices/Uart.h"
#include "ExternalOperations.h"
#include "FastPath.h"
#include "Host.h"
#include "SRegUnit.h"
#include <csignal>
#include <set>

namespace r0::sim {

/// Why run() or step() returned.
struct Outcome {
  enum {
    Paused,
    Exited,
    Trapped,
    OutOfCycles,
    Interrupted,
    Breakpoint,
    Watchpoint
  } Kind;
  /// The program's exit status, if it exited.
  uint8_t Status = 0;
  /// The trap that no handler took. The PC is then the address of the
  /// instruction that did not complete.
  R0Cause Cause = R0CauseNone;
  std::string Message = {};
};

struct Watch {
  Range Bytes;
  bool OnLoad, OnStore;
};

class Machine {
public:
  /// The arguments must outlive the machine.
  static llvm::Expected<std::unique_ptr<Machine>>
  create(const Executable &Program, const Config &Options, Sandbox &Folders);

  /// Runs until the program ends, the cycle \p Until comes, or \p Abandon
  /// becomes nonzero.
  Outcome run(uint64_t Until = EventQueue::Never,
              const volatile std::sig_atomic_t *Abandon = nullptr);
  /// Completes one instruction, or enters one handler.
  Outcome step();

  /// run() stops before the instruction at a breakpoint. step() does not.
  void setBreakpoint(uint32_t Address, bool IsSet);
  /// Both stop after an instruction whose load or store touches one of these.
  void setWatches(std::vector<Watch> New);
  /// After Outcome::Watchpoint, the one that was touched.
  std::optional<Watch> Touched;

  void enterHandler(R0Cause Cause, uint32_t Address);
  /// Returns the old value. Bits that do not exist, or cannot change, stay.
  uint32_t swapControl(R0Control Number, uint32_t Value);

  // The rest of what Instructions.h needs.
  llvm::Error callHost(uint32_t Number);
  llvm::Error trap(uint32_t Reason) const;
  llvm::Error refuseInstruction() const;
  llvm::Error leaveHandler();
  void noteAccess(Access Kind, Range Bytes);

  const Executable &Program;
  const Config &Options;
  FastPath Fast;
  State &CPU = Fast.CPU;
  Monitor Counts;
  EventQueue Events;
  InterruptController Lines;
  Memory Mem;
  RequestQueue Queue;
  SRegUnit SRegs;
  Bus Wires;
  ExternalOperations Externals;

private:
  Machine(const Executable &Program, const Config &Options, Sandbox &Folders);
  Wiring getWiring() { return {Counts, Events, Lines}; }
  llvm::Error attachDevices();

  std::optional<Outcome> advance(uint64_t Until, uint32_t MostInstructions);
  llvm::Error proceed(uint64_t Until, uint32_t MostInstructions);
  llvm::Error sleep(uint64_t Until);
  llvm::Error decode();
  llvm::Error stepCarefully();
  llvm::Error checkStacks(const Op &I, uint32_t OldSSP);
  std::optional<Outcome> handle(llvm::Error E);
  Outcome finish(Outcome End);
  void forceInterrupt();
  uint64_t chooseForcedDistance();

  /// None if every instruction takes one cycle.
  std::optional<Scoreboard> Timing;
  Host System;
  Timer Ticks, Slices;
  Uart Serial;
  Power Switch;
  std::vector<std::unique_ptr<Plugin>> Plugins;
  /// Where `free` is, if passing it a buffer in flight is to trap. Freeing a
  /// block need not touch it.
  std::optional<uint32_t> FreeEntry;
  std::set<uint32_t> Breakpoints;
  std::vector<Watch> Watches;
  bool IsStepping = false, IsAtBreakpoint = false;
  std::mt19937_64 Random;
  /// The instructions outside handlers before the next forced interrupt.
  uint64_t UntilForced;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_MACHINE_H
