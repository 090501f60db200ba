//===- r0-sim.cpp - The R0 simulator --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Loads a program, runs it, and reports. docs/simulator.md is the manual.
//
//===----------------------------------------------------------------------===//

#include "Debug/Connection.h"
#include "Debug/Stub.h"
#include "Options.h"
#include "Reports/Backtrace.h"
#include "Reports/Profile.h"
#include "Reports/Stats.h"
#include "Reports/Timeline.h"
#include "Reports/Trace.h"
#include "Simulation.h"
#include "r0/Overwrite.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

// What a shell reports after abort(), and what timeout(1) does.
static constexpr int TrapStatus = 134, OutOfCyclesStatus = 124;
/// For when the simulator cannot do its job.
static constexpr int FailureStatus = 125;

static const ExitOnError Check("r0-sim: error: ", FailureStatus);

static volatile std::sig_atomic_t CaughtSignal = 0;

namespace {

/// The files to write, where they were asked for.
struct Reports {
  std::string Stats, Trace, Profile, Callgrind, Timeline;
};

/// A report's file. It is opened before the run, so that no run is wasted.
class Output {
public:
  explicit Output(StringRef Path) : Path(Path) {
    std::error_code EC;
    if (Path == "-")
      Stream.emplace(STDERR_FILENO, /*shouldClose=*/false);
    else if (!Path.empty())
      Stream.emplace(Path, EC);
    check(EC);
  }
  ~Output() { flush(); }

  explicit operator bool() const { return Stream.has_value(); }
  raw_ostream &operator*() { return *Stream; }

  void flush() {
    if (!Stream)
      return;
    Stream->flush();
    std::error_code EC = Stream->error();
    Stream->clear_error();
    if (EC != std::errc::broken_pipe)
      check(EC);
  }

private:
  void check(std::error_code EC) const {
    if (EC)
      Check(
          makeError("cannot write '{0}': {1}", printable(Path), EC.message()));
  }

  StringRef Path;
  std::optional<raw_fd_ostream> Stream;
};

} // namespace

/// Ends the run at these signals, so that the reports are still written. They
/// interrupt a host call that is blocked.
static void catchSignals() {
  struct sigaction Action = {};
  Action.sa_handler = [](int Signal) {
    CaughtSignal = Signal;
    Connection::abandon();
  };
  for (int Signal : {SIGINT, SIGTERM, SIGPIPE})
    sigaction(Signal, &Action, nullptr);
}

/// LLVM's DWARF reader and demangler trust their input, so \p Report runs in a
/// process of its own, with bounded time and memory.
static bool runIsolated(rlim_t Seconds, function_ref<void()> Report) {
  // The program's own memory counts too.
  constexpr rlim_t MemoryOfReports = 6 * Executable::MaxSize;
  pid_t Child = fork();
  if (Child == 0) {
    auto Limit = [](auto Resource, rlim_t Value) {
      rlimit Bounds;
      getrlimit(Resource, &Bounds);
      Bounds.rlim_cur = Bounds.rlim_max = std::min(Bounds.rlim_cur, Value);
      setrlimit(Resource, &Bounds);
    };
    Limit(RLIMIT_CORE, 0);
    Limit(RLIMIT_CPU, Seconds);
    Limit(RLIMIT_AS, MemoryOfReports);
    Report();
    _exit(0);
  }
  int Status;
  if (sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0) < 0)
    return false;
  if (WIFSIGNALED(Status))
    errs()
        << "r0-sim: the program's symbols or debug information are damaged\n";
  return Status == 0;
}

/// Says why the run ended, and returns the exit status.
static int reportOutcome(const Outcome &End, const Machine &M) {
  if (End.Kind == Outcome::Exited)
    return End.Status;
  int Status = TrapStatus;
  if (End.Kind == Outcome::Trapped) {
    errs() << "r0-sim: trap: " << End.Message << '\n';
    if (!M.Options.IsBoard && M.Program.findSymbol("__rom_size"))
      errs() << "r0-sim: the program was linked for the board; pass --board\n";
  } else if (End.Kind == Outcome::OutOfCycles) {
    Status = OutOfCyclesStatus;
    errs() << "r0-sim: stopped at --max-cycles=" << M.Options.MaxCycles << '\n';
  } else {
    Status = 128 + CaughtSignal;
    if (CaughtSignal == SIGPIPE)
      return Status;
    errs() << "r0-sim: interrupted after " << M.Counts.getCycles()
           << " cycles\n";
  }
  runIsolated(/*Seconds=*/10, [&] { printBacktrace(M, errs()); });
  return Status;
}

static Error checkReports(const Reports &Line, const Config &Options) {
  // Whichever of the program's arguments name files may be its inputs.
  SmallVector<StringRef> Inputs = {r0::StandardInput};
  append_range(Inputs, Options.Arguments);
  for (const DeviceChoice &Choice : Options.Devices)
    Inputs.push_back(Choice.Library);
  if (Error E = r0::checkOutputs(
          {Line.Stats, Line.Profile, Line.Callgrind, Line.Trace, Line.Timeline},
          Inputs))
    return makeError("{0}", printable(toString(std::move(E))));
  return Error::success();
}

/// Runs the program to its end, or until \p Debugger, if any, gives it up.
static SessionEnd run(Machine &M, std::unique_ptr<Connection> Debugger) {
  if (Debugger) {
    Check(Debugger->await(errs()));
    SessionEnd End = serveDebugger(M, *Debugger);
    if (CaughtSignal)
      return {SessionEnd::Finished, {Outcome::Interrupted}};
    if (End.Kind != SessionEnd::Detached)
      return End;
    Debugger.reset();
  }
  return {SessionEnd::Finished, M.run(EventQueue::Never, &CaughtSignal)};
}

static int reportEnd(const SessionEnd &End, const Machine &M) {
  if (End.Kind == SessionEnd::Finished)
    return reportOutcome(End.Last, M);
  if (End.Kind == SessionEnd::Killed)
    return 0;
  errs() << "r0-sim: the debugger's connection was lost\n";
  return FailureStatus;
}

static int simulate(Machine &M, const Reports &Line,
                    std::unique_ptr<Connection> Debugger) {
  Output StatsFile(Line.Stats), TraceFile(Line.Trace), TableFile(Line.Profile),
      CallgrindFile(Line.Callgrind), TimelineFile(Line.Timeline);
  std::optional<Trace> Tracer;
  std::optional<Timeline> Events;
  std::optional<Profile> Profiler;
  if (TraceFile)
    M.Counts.Observers.push_back(&Tracer.emplace(M, *TraceFile));
  if (TimelineFile)
    M.Counts.Observers.push_back(&Events.emplace(M, *TimelineFile));
  if (TableFile || CallgrindFile)
    M.Counts.Observers.push_back(&Profiler.emplace(M));

  catchSignals();
  SessionEnd End = run(M, std::move(Debugger));
  M.Counts.Observers.clear();
  Events.reset();
  TraceFile.flush();
  TimelineFile.flush();
  int Status = reportEnd(End, M);

  if (Profiler && !runIsolated(/*Seconds=*/100, [&] {
        Profiler->finish();
        if (TableFile)
          Profiler->printTable(*TableFile);
        TableFile.flush();
        if (CallgrindFile)
          Profiler->printCallgrind(*CallgrindFile);
        CallgrindFile.flush();
      }))
    Status = FailureStatus;
  if (StatsFile)
    printStatistics(M.Counts, *StatsFile);
  return Status;
}

static Config parseCommandLine(ArrayRef<const char *> Words, Reports &Files,
                               std::optional<std::string> &DebuggerPlace) {
  auto Report = [](const char *Name, const char *Help, std::string &Field) {
    return Flag{Name, "FILE", Help, [&Field](StringRef Path) -> Error {
                  Field = Path;
                  return Path.empty() ? makeError("expected a file")
                                      : Error::success();
                }};
  };
  std::vector<Flag> Own = {
      Report("stats", "write the totals as JSON", Files.Stats),
      Report("profile", "write each function's cost as a table", Files.Profile),
      Report("callgrind", "write the profile for KCachegrind", Files.Callgrind),
      Report("trace", "write every instruction executed", Files.Trace),
      Report("timeline", "write requests and stalls for Perfetto",
             Files.Timeline),
      {"gdb", "PORT", "obey a debugger on this port, fd:N or - (stdio)",
       [&](StringRef Place) -> Error {
         DebuggerPlace = Place;
         return Error::success();
       }},
      {"version", nullptr, "show the version", [](StringRef) -> Error {
         outs() << "r0-sim " R0_VERSION "\n";
         std::exit(0);
       }}};
  Own.push_back(
      {"help", nullptr, "show this", [&](StringRef) -> Error {
         outs()
             << "Usage: r0-sim [OPTIONS] PROGRAM [ARGS]\n\n"
                "Runs an R0 executable, which may use files under the current "
                "folder.\n\n";
         printOptions(Own, outs());
         outs()
             << "\nA number may start with 0x, and end in K, M or G. The FILE "
                "- is standard error.\n"
                "The exit status is the program's, or 134 after a trap, 124 at "
                "--max-cycles,\nand 125 if the simulator cannot do its job.\n";
         std::exit(0);
       }});
  return Check(parseOptions(Words, Own));
}

int main(int argc, const char **argv) {
  Reports Files;
  std::optional<std::string> DebuggerPlace;
  Config Options =
      parseCommandLine({argv + 1, argv + argc}, Files, DebuggerPlace);
  Check(checkReports(Files, Options));
  std::unique_ptr<Connection> Debugger;
  if (DebuggerPlace)
    Debugger = Check(Connection::open(*DebuggerPlace));
  int Status =
      simulate(Check(Simulation::open(std::move(Options)))->getMachine(), Files,
               std::move(Debugger));
  // Dying of the signal is what makes a shell leave its loop.
  if (CaughtSignal) {
    std::signal(CaughtSignal, SIG_DFL);
    std::raise(CaughtSignal);
  }
  return Status;
}
