//===- Machine.cpp - The CPU, its memory and its devices ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A run is a series of slices on the fast path. A slice ends when an event is
// due, so the devices cost nothing in between, or at an instruction that needs
// the careful core.
//
//===----------------------------------------------------------------------===//

#include "Machine.h"
#include "Trap.h"

using namespace llvm;
using namespace r0::sim;

Machine::Machine(const Executable &Program, const Config &Options,
                 Sandbox &Folders)
    : Program(Program), Options(Options), Fast(Program.getDescription()),
      Mem(Program, Options), Queue(Options, Mem, getWiring(), CPU,
                                   [this](uint32_t Slot, uint32_t Reply) {
                                     SRegs.deliver(Slot, Reply);
                                   }),
      SRegs(Options, CPU, Mem, Queue, getWiring()),
      Wires(Options, Mem, Queue, Counts),
      System(Options, Mem, Queue, Counts, Folders),
      Ticks(getWiring(), R0_TIMER), Slices(getWiring(), R0_SLICE),
      Serial(getWiring(), CPU), Random(Options.InterruptSeed.value_or(0)),
      UntilForced(chooseForcedDistance()) {
  CPU.PC = Program.getEntry();
  CPU.Regs[SP] = Options.IsBoard ? 0 : StackWindow.End;
  CPU.Regs[SSP] = CPU.Control[R0ControlSRegBase] = SRegWindow.Begin;
  CPU.Control[R0ControlEnable] = 1;
  CPU.Control[R0ControlSRegs] = Options.SRegs;
  CPU.Control[R0ControlSlots] = Options.SRegs + Options.OverflowSlots;
  CPU.Control[R0ControlGranule] = Program.getGranule();
  if (!Program.getDescription().HasSRegs)
    CPU.Control[R0ControlSRegs] = CPU.Control[R0ControlSlots] = 0;
  if (Program.getDescription().isTimed())
    Timing.emplace(Program.getDescription());
  if (Options.GuardsLoads)
    FreeEntry = Program.findSymbol("free");

  Mem.OnCodeWrite = [this](Range Bytes) { Fast.forget(Bytes); };
  Lines.OnEnable = [this] {
    if (Lines.isEnabled(R0_REPLY))
      Queue.boundDelays();
    if (Lines.isEnabled(R0_UART) && this->Options.IsBoard)
      Serial.listen();
  };
}

Expected<std::unique_ptr<Machine>> Machine::create(const Executable &Program,
                                                   const Config &Options,
                                                   Sandbox &Folders) {
  if (Options.SRegs % Program.getGranule())
    return makeError("--sregs={0} is not a multiple of the SReg granule, {1}",
                     Options.SRegs, Program.getGranule());
  std::unique_ptr<Machine> M(new Machine(Program, Options, Folders));
  if (Error E = M->Mem.load())
    return E;
  if (Error E = M->Externals.load(Program.getDescription(), Options))
    return E;
  if (Error E = M->attachDevices())
    return E;
  return M;
}

Error Machine::attachDevices() {
  Wires.attach(InterruptController::Addresses, Lines);
  Wires.attach(Range::ofSize(R0_TIMER_PERIOD, 4), Ticks);
  Wires.attach(Range::ofSize(R0_SLICE_PERIOD, 4), Slices);
  if (Options.IsBoard) {
    Wires.attach(Uart::Addresses, Serial);
    Wires.attach(Range::ofSize(R0_POWER_OFF, 4), Switch);
  }
  for (const DeviceChoice &Choice : Options.Devices) {
    auto Loaded = Plugin::load(Choice, getWiring(), Mem);
    if (!Loaded)
      return Loaded.takeError();
    Plugin &New = *Plugins.emplace_back(std::move(*Loaded));
    if (New.isEngine())
      Queue.attach(Choice.Place, New);
    else if (!DeviceWindow.contains(New.getAddresses()) ||
             !Wires.attach(New.getAddresses(), New))
      return makeError("the device '{0}' at {1} overlaps another",
                       printable(Choice.Library), hex(Choice.Place));
  }
  return Error::success();
}

void Machine::setBreakpoint(uint32_t Address, bool IsSet) {
  if (IsSet)
    Breakpoints.insert(Address);
  else
    Breakpoints.erase(Address);
  Fast.forget(Range::ofSize(Address, 1));
}

void Machine::setWatches(std::vector<Watch> New) {
  for (const Watch &Old : Watches)
    Mem.addWatchers(Old.Bytes, -Old.OnLoad, -Old.OnStore);
  Watches = std::move(New);
  for (const Watch &Each : Watches)
    Mem.addWatchers(Each.Bytes, Each.OnLoad, Each.OnStore);
}

void Machine::noteAccess(Access Kind, Range Bytes) {
  for (const Watch &Each : Watches)
    if ((Kind == Access::Load ? Each.OnLoad : Each.OnStore) &&
        Each.Bytes.overlaps(Bytes))
      Touched = Each;
}

uint64_t Machine::chooseForcedDistance() {
  if (!Options.InterruptEvery)
    return UINT64_MAX;
  return Options.InterruptSeed ? 1 + Random() % Options.InterruptEvery
                               : Options.InterruptEvery;
}

void Machine::forceInterrupt() {
  Lines.raise(R0_TIMER);
  UntilForced = chooseForcedDistance();
}

Error Machine::sleep(uint64_t Until) {
  if (Events.mayRaise(Lines.getEnabled()))
    Counts.stall(Stall::Sleep,
                 std::min(Events.getNext(), Until) - Counts.getCycles());
  else if (Options.InterruptEvery && Lines.isEnabled(R0_TIMER))
    forceInterrupt();
  else
    return makeTrap(
        R0CauseDeadlock, 0,
        "deadlock: the CPU waits for an interrupt that cannot come");
  return Error::success();
}

/// Does one thing that takes time, before the cycle \p Until.
Error Machine::proceed(uint64_t Until, uint32_t MostInstructions) {
  uint64_t Now = Counts.getCycles();
  if (Error E = Events.fireUntil(Now))
    return E;
  if (Lines.isRaised()) {
    CPU.IsAsleep = false;
    if (CPU.Control[R0ControlEnable] && CPU.Control[R0ControlInterruptVector]) {
      enterHandler(R0CauseInterrupt, 0);
      return Error::success();
    }
  }
  if (CPU.IsAsleep)
    return sleep(Until);

  bool IsCounted = !CPU.isHandling();
  uint64_t Before = Counts.Instructions;
  uint64_t Budget =
      std::min({uint64_t(MostInstructions), Until - Now, Events.getNext() - Now,
                IsCounted ? UntilForced : UINT64_MAX});
  bool IsSpent = Timing ? Fast.runTimed(Budget, Mem.at(0), Counts, *Timing)
                        : Fast.run(Budget, Mem.at(0), Counts);
  Error E = IsSpent ? Error::success() : stepCarefully();
  if (IsCounted && !(UntilForced -= Counts.Instructions - Before))
    forceInterrupt();
  return E;
}

/// Returns nothing if the run can go on.
std::optional<Outcome> Machine::advance(uint64_t Until,
                                        uint32_t MostInstructions) {
  auto GetStatus = [&] {
    return Options.IsBoard ? Switch.ExitStatus : System.getExitStatus();
  };
  Touched.reset();
  IsStepping = MostInstructions == 1;
  if (!GetStatus()) {
    if (Counts.getCycles() >= Options.MaxCycles)
      return Outcome{Outcome::OutOfCycles};
    if (Counts.getCycles() >= Until)
      return Outcome{Outcome::Paused};
    if (Error E = proceed(std::min(Until, Options.MaxCycles), MostInstructions))
      return handle(std::move(E));
    if (std::exchange(IsAtBreakpoint, false))
      return Outcome{Outcome::Breakpoint};
    if (Touched)
      return Outcome{Outcome::Watchpoint};
  }
  if (std::optional<uint8_t> Status = GetStatus())
    return Outcome{Outcome::Exited, *Status};
  return std::nullopt;
}

Outcome Machine::finish(Outcome End) {
  if (Error E = Serial.flush())
    return {Outcome::Trapped, 0, R0CauseMisuse, toString(std::move(E))};
  return End;
}

Outcome Machine::run(uint64_t Until,
                     const volatile std::sig_atomic_t *Abandon) {
  std::optional<Outcome> End;
  while (!End && !(Abandon && *Abandon))
    End = advance(Until, FastPath::MaxSlice);
  Outcome Result = finish(End.value_or(Outcome{Outcome::Interrupted}));
  // A signal makes the host's calls fail, and that is not the program's fault.
  return Abandon && *Abandon && Result.Kind == Outcome::Trapped
             ? Outcome{Outcome::Interrupted}
             : Result;
}

Outcome Machine::step() {
  auto CountSteps = [&] {
    return Counts.Instructions + Counts.Interrupts + Counts.Faults;
  };
  for (uint64_t Before = CountSteps(); CountSteps() == Before;)
    if (std::optional<Outcome> End = advance(EventQueue::Never, 1))
      return finish(*End);
  return finish({Outcome::Paused});
}
