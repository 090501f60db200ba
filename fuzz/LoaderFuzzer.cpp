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
  return Options;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  auto File = MemoryBuffer::getMemBufferCopy(toStringRef(ArrayRef(Data, Size)));
  std::optional<Executable> Program =
      expectedToStdOptional(Executable::parse(*File));
  if (!Program)
    return 0;
  uint8_t Choice = Data[Size - 1];
  Config Options = makeConfig(Choice);
  if (errorToBool(Machine::checkFit(*Program, Options)))
    return 0;

  Sandbox NoFolders(nulls());
  Machine M(*Program, Options, NoFolders);
  std::optional<Trace> Tracer;
  std::optional<Timeline> Events;
  std::optional<Profile> Profiler;
  if (Choice >> 4 == 1)
    M.Counts.Observers.push_back(&Tracer.emplace(M, nulls()));
  if (Choice >> 4 == 2)
    M.Counts.Observers.push_back(&Events.emplace(M, nulls()));
  if (Choice >> 4 == 3)
    M.Counts.Observers.push_back(&Profiler.emplace(M));

  const std::sig_atomic_t Never = 0;
  M.run(Never);
  if (Profiler)
    Profiler->finish();
  return 0;
}
