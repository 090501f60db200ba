//===- r0-sim.cpp - The R0 simulator --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Loads a program, runs it, and reports. docs/simulator.md is the manual.
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "Reports/Backtrace.h"
#include "Reports/Profile.h"
#include "Reports/Stats.h"
#include "Reports/Symbols.h"
#include "Reports/Timeline.h"
#include "Reports/Trace.h"
#include "r0/Overwrite.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

// What a shell reports after abort(), and what timeout(1) does.
static constexpr int TrapStatus = 134, OutOfCyclesStatus = 124;

static const ExitOnError Check("r0-sim: error: ", FailureStatus);

static volatile std::sig_atomic_t CaughtSignal = 0;

namespace {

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

template <typename T>
static T checkProgram(StringRef Path, Expected<T> Result) {
  if (!Result)
    Check(createFileError(printable(Path), Result.takeError()));
  return std::move(*Result);
}

static Expected<std::unique_ptr<MemoryBuffer>> readProgram(StringRef Path) {
  sys::fs::file_status Status;
  if (std::error_code EC = sys::fs::status(Path, Status))
    return errorCodeToError(EC);
  if (!sys::fs::is_regular_file(Status))
    return makeError("not a regular file");
  if (Status.getSize() > Executable::MaxSize)
    return makeError("larger than {0} MiB", Executable::MaxSize >> 20);
  // Read, not mapped, for the program may truncate its own file.
  return errorOrToExpected(MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/true,
      /*IsVolatile=*/true));
}

static Expected<R0Device> loadDevice(const std::string &Path) {
  // Without a slash, dlopen would search the system's folders.
  void *Library =
      dlopen((Path[0] == '/' ? Path : "./" + Path).c_str(), RTLD_NOW);
  const auto *Device =
      static_cast<R0Device *>(Library ? dlsym(Library, "R0Engine") : nullptr);
  if (!Device)
    return makeError("cannot load the device: {0}", printable(dlerror()));
  if (Device->Version != R0_DEVICE_VERSION)
    return makeError("the device '{0}' is of version {1}, not {2}",
                     printable(Path), Device->Version, R0_DEVICE_VERSION);
  if (!Device->Name || !Device->Start || !Device->Finish)
    return makeError("the device '{0}' needs a Name, a Start and a Finish",
                     printable(Path));
  return *Device;
}

/// Ends the run at these signals, so that the reports are still written. They
/// interrupt a host call that is blocked.
static void catchSignals() {
  struct sigaction Action = {};
  Action.sa_handler = [](int Signal) { CaughtSignal = Signal; };
  for (int Signal : {SIGINT, SIGTERM, SIGPIPE})
    sigaction(Signal, &Action, nullptr);
}

/// LLVM's DWARF reader and demangler trust their input, so \p Report runs in a
/// process of its own, with bounded time and memory.
static bool runIsolated(rlim_t Seconds, function_ref<void()> Report) {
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
    Limit(RLIMIT_AS, LazyBlock::getTotalSize() + 2 * Executable::MaxSize);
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
    errs() << "r0-sim: trap: " << End.Cause << '\n';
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

static Error checkReports(const CommandLine &Line) {
  // Whichever of the program's arguments name files may be its inputs.
  SmallVector<StringRef> Inputs = {r0::StandardInput};
  append_range(Inputs, Line.Machine.Arguments);
  append_range(Inputs, make_second_range(Line.DeviceLibraries));
  if (Error E = r0::checkOutputs(
          {Line.Stats, Line.Profile, Line.Callgrind, Line.Trace, Line.Timeline},
          Inputs))
    return makeError("{0}", printable(toString(std::move(E))));
  return Error::success();
}

static int simulate(Machine &M, const CommandLine &Line) {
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
  Outcome End = M.run(CaughtSignal);
  Events.reset();
  TraceFile.flush();
  TimelineFile.flush();
  int Status = reportOutcome(End, M);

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

int main(int argc, char **argv) {
  CommandLine Line = Check(CommandLine::parse(argc, argv));
  Check(checkReports(Line));
  StringRef Path = Line.Machine.Arguments.front();
  std::unique_ptr<MemoryBuffer> File = checkProgram(Path, readProgram(Path));
  Executable Program = checkProgram(Path, Executable::parse(*File));
  Check(Machine::checkFit(Program, Line.Machine));

  Sandbox Folders(errs());
  for (const std::string &Folder : Line.Folders)
    Check(Folders.allow(Folder));
  for (const auto &[Kind, Library] : Line.DeviceLibraries) {
    Line.Machine.Devices[Kind] = Check(loadDevice(Library));
    Check(Folders.protect(Library));
  }

  Machine M(Program, Line.Machine, Folders);
  if (Line.Machine.GuardsLoads)
    M.guardFree(Symbols(Program).findAddress("free"));
  int Status = simulate(M, Line);
  // Dying of the signal is what makes a shell leave its loop.
  if (CaughtSignal) {
    std::signal(CaughtSignal, SIG_DFL);
    std::raise(CaughtSignal);
  }
  return Status;
}
