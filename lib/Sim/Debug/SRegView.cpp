//===- SRegView.cpp - The SRegs and their requests ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Debug/SRegView.h"
#include "Debug/Inspection.h"

using namespace llvm;
using namespace r0::sim;

/// Deep recursion holds many thousands, and the newest matter most.
static constexpr uint32_t MostSlotsShown = 64;

void SRegView::requestIssued(const RequestEvent &Event) {
  InFlight[Event.Serial] = {Event, M.Counts.getCycles(), M.CPU.PC};
}

void SRegView::requestCompleted(const RequestEvent &Event, uint32_t) {
  InFlight.erase(Event.Serial);
}

void SRegView::printSlot(uint32_t Handle, raw_ostream &OS) const {
  if (SRegWindow.contains(Handle))
    OS << formatv("SReg {0} ({1})", getSRegIndex(Handle),
                  getSRegIndex(Handle) < M.Options.SRegs ? "register"
                                                         : "overflow");
  else
    OS << "memory word";
  auto [Pending, Value] = M.SRegs.getSlot(Handle);
  OS << formatv(" at {0}: pending {1}, value {2}\n", hex(Handle), Pending,
                Value);
  for (const auto &[Event, Cycle, PC] : make_second_range(InFlight))
    if (Event.Slot == Handle)
      OS << formatv("  {0}({1}, {2}, {3}), issued at {4} in cycle {5}\n",
                    printable(Event.Device), hex(Event.Operands[0]),
                    hex(Event.Operands[1]), Event.Operands[2], hex(PC), Cycle);
}

void SRegView::print(const Threads &All, ThreadId Thread,
                     raw_ostream &OS) const {
  uint32_t Base =
      All.read(Thread, FirstControlNumber + R0ControlSRegBase).value_or(0);
  uint32_t Top = All.read(Thread, SSP).value_or(0);
  uint32_t Depth =
      SRegWindow.contains(Base) && Top > Base ? (Top - Base) / SRegSlotSize : 0;
  OS << formatv("cycle {0}; SRegs held: {1}; requests in flight: {2}\n",
                M.Counts.getCycles(), Depth, InFlight.size());

  std::set<uint32_t> Shown;
  for (uint32_t I = Depth - std::min(Depth, MostSlotsShown); I != Depth; ++I)
    Shown.insert(Base + I * SRegSlotSize);
  for (const Request &R : make_second_range(InFlight))
    Shown.insert(R.Event.Slot);
  for (uint32_t Handle : Shown)
    printSlot(Handle, OS);
}
