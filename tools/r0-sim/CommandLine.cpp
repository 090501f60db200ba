//===- CommandLine.cpp - r0-sim's flags -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's parser would claim --stats for itself, and would expand an @FILE among
// the program's own arguments, so this uses getopt_long.
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include <getopt.h>

using namespace llvm;
using namespace r0::sim;

namespace {

using Action = std::function<Error(StringRef Value)>;

struct Flag {
  const char *Name;
  /// What --help calls the value; null if it takes none.
  const char *Value;
  std::string Help;
  Action Apply;
};

} // namespace

static constexpr uint64_t MaxCost = 1 << 30;

static Error parseNumber(StringRef Text, uint64_t Min, uint64_t Max,
                         uint64_t &Result) {
  size_t Suffix = Text.empty() ? StringRef::npos
                               : StringRef("KMG").find(toUpper(Text.back()));
  unsigned Shift = Suffix == StringRef::npos ? 0 : 10 * (Suffix + 1);
  if (Text.drop_back(Shift != 0).getAsInteger(10, Result) ||
      Result > Max >> Shift || (Result <<= Shift) < Min)
    return makeError("expected a number from {0} to {1}", Min, Max);
  return Error::success();
}

static Flag number(const char *Name, const char *Value, const char *Help,
                   uint64_t &Field, uint64_t Min, uint64_t Max) {
  bool InMega = Field && Field % (1 << 20) == 0;
  std::string Default = InMega ? utostr(Field >> 20) + "M" : utostr(Field);
  return {Name, Value,
          Field == UINT64_MAX ? Help : Help + (" (" + Default + ")"),
          [&Field, Min, Max](StringRef Text) {
            return parseNumber(Text, Min, Max, Field);
          }};
}

static Flag output(const char *Name, const char *Help, std::string &Field) {
  return {Name, "FILE", Help, [&Field](StringRef Path) -> Error {
            Field = Path;
            return Path.empty() ? makeError("expected a file")
                                : Error::success();
          }};
}

static Error parseOrder(StringRef Text, Config &Machine) {
  if (Text == "eager")
    Machine.Order = AsyncOrder::Eager;
  else if (Text == "latest")
    Machine.Order = AsyncOrder::Latest;
  else if (Text.consume_front("random:") &&
           !Text.getAsInteger(10, Machine.Seed))
    Machine.Order = AsyncOrder::Random;
  else
    return makeError("expected eager, latest or random:SEED");
  return Error::success();
}

static Error parseDevice(StringRef Text, CommandLine &Line) {
  auto [KindText, Library] = Text.split(':');
  uint32_t Kind;
  if (KindText.getAsInteger(10, Kind) || Kind < 1 || Kind > 63 ||
      Library.empty())
    return makeError("expected KIND:LIBRARY, with a kind from 1 to 63");
  if (!Line.DeviceLibraries.try_emplace(Kind, Library).second)
    return makeError("kind {0} already has a device", Kind);
  return Error::success();
}

static Error parseVariable(StringRef Text, Config &Machine) {
  std::string Name = Text.split('=').first.str();
  if (Name.empty())
    return makeError("expected NAME or NAME=VALUE");
  erase_if(Machine.Environment,
           [&](StringRef Old) { return Old.starts_with(Name + "="); });
  if (Text.contains('='))
    Machine.Environment.push_back(Text.str());
  else if (const char *Value = std::getenv(Name.c_str()))
    Machine.Environment.push_back(Name + "=" + Value);
  return Error::success();
}

static std::vector<Flag> makeFlags(CommandLine &Line) {
  Config &M = Line.Machine;
  return {
      {"dir", "PATH", "let the program use this folder too",
       [&](StringRef Path) {
         Line.Folders.push_back(Path.str());
         return Error::success();
       }},
      {"env", "NAME[=VALUE]", "give the program this variable",
       [&](StringRef Text) { return parseVariable(Text, M); }},
      {"fixed-time", "SECONDS", "start the calendar here, at 1 ns a cycle",
       [&](StringRef Text) {
         return parseNumber(Text, 0, INT64_MAX / 2, M.FixedTime.emplace());
       }},
      number("max-cycles", "N", "stop after N cycles", M.MaxCycles, 0,
             UINT64_MAX),
      number("stack-size", "BYTES", "the stack's limit", M.StackSize, 1,
             StackWindow.size() / 2),
      number("heap-size", "BYTES", "the heap's limit", M.HeapSize, 0,
             NearWindow.End),

      output("stats", "write the totals as JSON", Line.Stats),
      output("profile", "write each function's cost as a table", Line.Profile),
      output("callgrind", "write the profile for KCachegrind", Line.Callgrind),
      output("trace", "write every instruction executed", Line.Trace),
      output("timeline", "write requests and stalls for Perfetto",
             Line.Timeline),

      number("sregs", "X", "SRegs that are registers", M.SRegs, 0, 1 << 24),
      number("sreg-overflow", "SLOTS", "SRegs in memory, above those",
             M.OverflowSlots, 0, 1 << 24),
      {"async-order", "ORDER", "eager (the default), latest or random:SEED",
       [&](StringRef Text) {
         Line.HasOrder = true;
         return parseOrder(Text, M);
       }},
      {"check-buffers", nullptr, "trap on a load or free of a buffer in flight",
       [&](StringRef) {
         M.GuardsLoads = true;
         return Error::success();
       }},
      number("async-latency", "CYCLES", "added to every request", M.Latency, 0,
             MaxCost),
      number("async-queue", "N", "requests in flight before a stall",
             M.QueueLength, 1, 4096),
      number("dma-bandwidth", "BYTES", "copied each cycle; 0 is no limit",
             M.Bandwidth, 0, MaxCost),
      number("memory-reply-cost", "CYCLES", "to reach a reply slot in memory",
             M.MemoryReplyCost, 0, MaxCost),
      number("far-cost", "CYCLES", "to load or store far memory", M.FarCost, 0,
             MaxCost),
      {"device", "KIND:LIBRARY", "attach an engine of your own",
       [&](StringRef Text) { return parseDevice(Text, Line); }},
  };
}

static void printHelp(ArrayRef<Flag> Flags) {
  outs() << "Usage: r0-sim [OPTIONS] PROGRAM [ARGS]\n\n"
            "Runs an R0 executable, which may use files under the current "
            "folder.\n\n";
  for (const Flag &F : Flags) {
    std::string Usage = formatv("--{0}{1}{2}", F.Name, F.Value ? "=" : "",
                                F.Value ? F.Value : "");
    outs() << "  " << left_justify(Usage, 28) << F.Help << '\n';
  }
  outs() << "\nA number may end in K, M or G. The FILE - is standard error.\n"
            "The exit status is the program's, or 134 after a trap, 124 at "
            "--max-cycles,\nand 125 if the simulator cannot do its job.\n";
}

Expected<CommandLine> CommandLine::parse(int argc, char **argv) {
  CommandLine Line;
  std::vector<Flag> Flags = makeFlags(Line);
  Flags.push_back({"help", nullptr, "show this", [&](StringRef) -> Error {
                     printHelp(Flags);
                     std::exit(0);
                   }});
  Flags.push_back(
      {"version", nullptr, "show the version", [](StringRef) -> Error {
         outs() << "r0-sim " R0_VERSION "\n";
         std::exit(0);
       }});

  // A flag's code is its index, past those of the characters.
  constexpr int FirstCode = 256;
  std::vector<option> Table;
  for (auto [Index, F] : enumerate(Flags))
    Table.push_back({F.Name, F.Value ? required_argument : no_argument, nullptr,
                     FirstCode + int(Index)});
  Table.emplace_back();

  while (true) {
    const char *Argument = argv[optind];
    int Code = getopt_long(argc, argv, "+:", Table.data(), nullptr);
    if (Code == -1)
      break;
    if (Code < FirstCode)
      return makeError("{0} '{1}'; see --help",
                       Code == ':' ? "no value after" : "unknown option",
                       printable(Argument));
    const Flag &F = Flags[Code - FirstCode];
    if (Error E = F.Apply(optarg))
      return makeError("--{0}={1}: {2}", F.Name, printable(optarg),
                       toString(std::move(E)));
  }
  if (optind == argc)
    return makeError("no program to run; see --help");
  // Otherwise a fault would show only if it beat the request's latency.
  if (Line.Machine.GuardsLoads && !Line.HasOrder)
    Line.Machine.Order = AsyncOrder::Latest;
  Line.Machine.Arguments.assign(argv + optind, argv + argc);
  return Line;
}
