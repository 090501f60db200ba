//===- LoaderFuzzer.cpp - Fuzzes whole executables ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is an ELF file. If it loads it also runs, briefly and with no
// folder, and its last byte chooses the machine and the reports.
//
//===----------------------------------------------------------------------===//

#include "Reports/Profile.h"
#include "Reports/Timeline.h"
#include "Reports/Trace.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace r0::sim;

static Config makeConfig(uint8_t Choice) {
  Config Options;
  Options.MaxCycles = 3000;
  Options.StackSize = Options.HeapSize = 64 << 10;
  Options.OverflowSlots = 8;
  Options.QueueLength = 3;
  Options.FixedTime = 0;
  Options.Arguments = {"program"};
  Options.Order = static_cast<AsyncOrder>(Choice % 4 % 3);
  Options.SRegs = Choice & 4 ? 0 : 4;
  Options.Latency = Options.FarCost = Choice & 8 ? 0 : 20;
  if (Choice & 128) {
    Options.IsBoard = true;
    Options.ROM = Range::ofSize(R0_ROM_START, 64 << 10);
    Options.RAM = Range::ofSize(Options.ROM->End, 6000);
    Options.InterruptEvery = 7;
  }
  return Options;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  auto File = MemoryBuffer::getMemBufferCopy(toStringRef(ArrayRef(Data, Size)));
  uint8_t Choice = Size ? Data[Size - 1] : 0;
  Config Options = makeConfig(Choice);
  std::optional<Executable> Program =
      expectedToStdOptional(Executable::parse(*File, Options));
  if (!Program)
    return 0;

  Sandbox NoFolders(nulls());
  auto Made =
      expectedToStdOptional(Machine::create(*Program, Options, NoFolders));
  if (!Made)
    return 0;
  Machine &M = **Made;
  std::optional<Trace> Tracer;
  std::optional<Timeline> Events;
  std::optional<Profile> Profiler;
  if ((Choice >> 4 & 7) == 1)
    M.Counts.Observers.push_back(&Tracer.emplace(M, nulls()));
  if ((Choice >> 4 & 7) == 2)
    M.Counts.Observers.push_back(&Events.emplace(M, nulls()));
  if ((Choice >> 4 & 7) == 3)
    M.Counts.Observers.push_back(&Profiler.emplace(M));

  M.run();
  if (Profiler)
    Profiler->finish();
  return 0;
}
