//===- LockStep.cpp - What r0/LockStep.h declares -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checker.h"
#include "Options.h"
#include "Simulation.h"

using namespace llvm;
using namespace r0::sim;

struct R0LockStep {
  std::unique_ptr<Simulation> Lender, Reference;
  uint64_t MaxCycles, Patience;
  Board Wires{Lender->getMachine()};
  Checker Follower{Reference->getMachine(), Wires, Patience};
  int Status = R0LockStepRunning;
  std::string Report = {};

  Error clock(const R0CoreOutputs &Outputs, R0CoreInputs &Inputs);
  void finish(Error End);
};

Error R0LockStep::clock(const R0CoreOutputs &Outputs, R0CoreInputs &Inputs) {
  if (Wires.getCycles() >= MaxCycles)
    return make_error<Verdict>(
        R0LockStepOutOfCycles,
        formatv("stopped at --max-cycles={0}", MaxCycles));
  if (Error E = Wires.clock(Outputs, Inputs))
    return E;
  return Follower.check(Outputs);
}

void R0LockStep::finish(Error End) {
  raw_string_ostream OS(Report);
  const Statistics &Counts = Reference->getMachine().Counts;
  OS << formatv("lock-step: {0} instructions, {1} interrupts, {2} faults and "
                "{3} requests in {4} cycles\n",
                Counts.Instructions, Counts.Interrupts, Counts.Faults,
                Counts.Requests, Wires.getCycles());
  Status = Follower.ExitStatus.value_or(0);
  handleAllErrors(
      joinErrors(std::move(End), Wires.flush()),
      [&](const Verdict &Found) {
        Status = Found.Status;
        OS << "lock-step: "
           << (Status == R0LockStepDiffers   ? "difference: "
               : Status == R0LockStepTrapped ? "trap: "
                                             : "")
           << Found.Message << '\n';
        Follower.printPlace(OS);
      },
      [&](const ErrorInfoBase &Other) {
        Status = R0LockStepFailed;
        OS << "lock-step: error: " << Other.message() << '\n';
      });
}

/// The core has the engines, and the board the other devices.
static Config configureBoard(Config Options) {
  erase_if(Options.Devices, [](const DeviceChoice &Choice) {
    return !DeviceWindow.contains(Choice.Place);
  });
  Options.MaxCycles = UINT64_MAX;
  return Options;
}

static Config configureReference(Config Options) {
  erase_if(Options.Devices, [](const DeviceChoice &Choice) {
    return DeviceWindow.contains(Choice.Place);
  });
  Options.MaxCycles = Options.QueueLength = UINT64_MAX;
  Options.Order = AsyncOrder::Eager;
  // A real engine writes its destination a little at a time.
  Options.GuardsLoads = true;
  return Options;
}

static Expected<R0LockStep *> open(const char *const *Words) {
  std::vector<const char *> Line = {"--board"};
  while (*Words)
    Line.push_back(*Words++);
  uint64_t Patience = 20'000'000;
  Flag PatienceFlag = {"patience", "CYCLES", "", [&](StringRef Text) -> Error {
                         if (Text.getAsInteger(0, Patience) || !Patience)
                           return makeError("expected a number from 1");
                         return Error::success();
                       }};
  Expected<Config> Options = parseOptions(Line, PatienceFlag);
  if (!Options)
    return Options.takeError();
  if (Options->InterruptEvery)
    return makeError("--interrupt-every cannot reach a core; use the timer");

  std::unique_ptr<Simulation> Lender, Reference;
  if (Error E = Simulation::open(configureBoard(*Options)).moveInto(Lender))
    return E;
  if (Error E =
          Simulation::open(configureReference(*Options)).moveInto(Reference))
    return E;
  return new R0LockStep{std::move(Lender), std::move(Reference),
                        Options->MaxCycles, Patience};
}

R0LockStep *R0SimLockStepOpen(const char *const *Words, char *Error,
                              size_t ErrorSize) {
  Expected<R0LockStep *> Opened = open(Words);
  if (Opened)
    return *Opened;
  std::snprintf(Error, ErrorSize, "%s", toString(Opened.takeError()).c_str());
  return nullptr;
}

void R0SimLockStepClose(R0LockStep *Run) { delete Run; }

int R0SimLockStepRefusesWrite(const R0LockStep *Run, uint32_t Address,
                              uint32_t Bytes) {
  return !Run->Wires.answers(Access::Store, Address, Bytes);
}

int R0SimLockStepClock(R0LockStep *Run, const R0CoreOutputs *Outputs,
                       R0CoreInputs *Inputs) {
  if (Run->Status == R0LockStepRunning)
    if (Error E = Run->clock(*Outputs, *Inputs); E || Run->Follower.ExitStatus)
      Run->finish(std::move(E));
  return Run->Status;
}

const char *R0SimLockStepGetReport(const R0LockStep *Run) {
  return Run->Report.c_str();
}
