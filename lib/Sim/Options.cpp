//===- Options.cpp - Reading a Config from words --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace r0::sim;

static constexpr uint64_t MaxCost = 1 << 30;

static Error parseNumber(StringRef Text, uint64_t Min, uint64_t Max,
                         uint64_t &Result) {
  size_t Suffix = Text.empty() ? StringRef::npos
                               : StringRef("KMG").find(toUpper(Text.back()));
  unsigned Shift = Suffix == StringRef::npos ? 0 : 10 * (Suffix + 1);
  unsigned Radix = Text.consume_front_insensitive("0x") ? 16 : 10;
  if (Text.drop_back(Shift != 0).getAsInteger(Radix, Result) ||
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

static Error parseForcing(StringRef Text, Config &Machine) {
  constexpr uint64_t LongestRandom = 2000;
  Machine.InterruptSeed.reset();
  Machine.InterruptEvery = LongestRandom;
  if (Text.consume_front("random:")
          ? Text.getAsInteger(10, Machine.InterruptSeed.emplace())
          : errorToBool(
                parseNumber(Text, 1, INT64_MAX, Machine.InterruptEvery)))
    return makeError("expected a number from 1, or random:SEED");
  return Error::success();
}

static Error parseRegion(StringRef Text, uint64_t Start,
                         std::optional<Range> &Region) {
  if (Text.contains(':')) {
    if (Error E = parseNumber(Text.split(':').first, 0, UINT32_MAX, Start))
      return E;
    Text = Text.split(':').second;
  }
  uint64_t Size;
  if (Error E = parseNumber(Text, 1, UINT32_MAX, Size))
    return E;
  Region = Range::ofSize(Start, Size);
  return Error::success();
}

static Error parseDevice(StringRef Text, Config &Machine) {
  auto [PlaceText, Library] = Text.split(':');
  uint32_t Place;
  if (PlaceText.starts_with_insensitive("0x")) {
    if (PlaceText.getAsInteger(0, Place) || !DeviceWindow.contains(Place) ||
        Place % 4 || Library.empty())
      return makeError("expected ADDRESS:LIBRARY, with a word from {0} to {1}",
                       hex(DeviceWindow.Begin), hex(DeviceWindow.End - 4));
  } else if (PlaceText.getAsInteger(10, Place) || Place < 1 || Place > 63 ||
             Library.empty()) {
    return makeError("expected KIND:LIBRARY, with a kind from 1 to 63");
  }
  for (const DeviceChoice &Other : Machine.Devices)
    if (Other.Place == Place && Place <= 63)
      return makeError("kind {0} already has a device", Place);
  Machine.Devices.push_back({Place, Library.str()});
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

static std::vector<Flag> makeFlags(Config &M, bool &HasOrder) {
  return {
      {"dir", "PATH", "let the program use this folder too",
       [&](StringRef Path) {
         M.Folders.push_back(Path.str());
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

      number("sregs", "X", "SRegs that are registers", M.SRegs, 0, 1 << 24),
      number("sreg-overflow", "SLOTS", "SRegs in memory, above those",
             M.OverflowSlots, 0, 1 << 24),
      {"async-order", "ORDER", "eager (the default), latest or random:SEED",
       [&](StringRef Text) {
         HasOrder = true;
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
      {"device", "PLACE:LIBRARY",
       "attach an engine as a kind, or a device at an address",
       [&](StringRef Text) { return parseDevice(Text, M); }},
      {"device-arg", "TEXT", "pass this to the --device before it",
       [&](StringRef Text) -> Error {
         if (M.Devices.empty())
           return makeError("it must follow a --device");
         M.Devices.back().Arguments.push_back(Text.str());
         return Error::success();
       }},

      {"machine", "FILE", "the machine.json, for a program that carries none",
       [&](StringRef Path) {
         M.DescriptionFile = Path;
         return Error::success();
       }},
      {"operations", "LIBRARY", "take external operations from here",
       [&](StringRef Path) {
         M.OperationLibraries.push_back(Path.str());
         return Error::success();
       }},

      {"board", nullptr, "boot an executable or a raw image on the board",
       [&](StringRef) {
         M.IsBoard = true;
         return Error::success();
       }},
      {"rom", "[START:]SIZE", "the board's ROM",
       [&](StringRef Text) { return parseRegion(Text, R0_ROM_START, M.ROM); }},
      {"ram", "[START:]SIZE", "the board's RAM",
       [&](StringRef Text) { return parseRegion(Text, R0_RAM_START, M.RAM); }},
      {"interrupt-every", "N",
       "raise the timer's line after N instructions, or random:SEED",
       [&](StringRef Text) { return parseForcing(Text, M); }},
  };
}

void r0::sim::printOptions(ArrayRef<Flag> Own, raw_ostream &OS) {
  Config Defaults;
  bool HasOrder;
  std::vector<Flag> Flags = makeFlags(Defaults, HasOrder);
  append_range(Flags, Own);
  for (const Flag &F : Flags) {
    std::string Usage = formatv("--{0}{1}{2}", F.Name, F.Value ? "=" : "",
                                F.Value ? F.Value : "");
    OS << "  " << left_justify(Usage, 28) << F.Help << '\n';
  }
}

/// A name may be cut short, if every name that it starts also starts with one
/// of them.
static const Flag *findFlag(ArrayRef<Flag> Flags, StringRef Start) {
  auto Matches = make_filter_range(
      Flags, [&](const Flag &F) { return F.Name.starts_with(Start); });
  for (const Flag &F : Matches)
    if (all_of(Matches, [&](const Flag &Other) {
          return Other.Name.starts_with(F.Name);
        }))
      return &F;
  return nullptr;
}

Expected<Config> r0::sim::parseOptions(ArrayRef<const char *> Words,
                                       ArrayRef<Flag> Own) {
  Config Result;
  bool HasOrder = false;
  std::vector<Flag> Flags = makeFlags(Result, HasOrder);
  append_range(Flags, Own);

  auto Take = [&] { return std::exchange(Words, Words.drop_front()).front(); };
  while (!Words.empty() && Words.front()[0] == '-' && Words.front()[1]) {
    StringRef Word = Take();
    if (Word == "--")
      break;
    auto [Name, Value] = Word.split('=');
    const Flag *F = Name.consume_front("--") ? findFlag(Flags, Name) : nullptr;
    if (!F || (!F->Value && Word.contains('=')))
      return makeError("unknown option '{0}'; see --help", printable(Word));
    if (F->Value && !Word.contains('=')) {
      if (Words.empty())
        return makeError("no value after '{0}'; see --help", printable(Word));
      Value = Take();
    }
    if (Error E = F->Apply(Value))
      return makeError("--{0}={1}: {2}", F->Name, printable(Value),
                       toString(std::move(E)));
  }
  if (Words.empty())
    return makeError("no program to run; see --help");
  if ((Result.ROM || Result.RAM) && !Result.IsBoard)
    return makeError("--rom and --ram need --board");
  // Otherwise a fault would show only if it beat the request's latency.
  if (Result.GuardsLoads && !HasOrder)
    Result.Order = AsyncOrder::Latest;
  Result.Arguments.assign(Words.begin(), Words.end());
  return Result;
}
