//===- Timer.h - A periodic interrupt ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEVICES_TIMER_H
#define R0_LIB_SIM_DEVICES_TIMER_H

#include "Devices/Wiring.h"

namespace r0::sim {

class Timer final : public Device {
public:
  Timer(Wiring Wires, unsigned Line)
      : Wires(Wires), Line(Line), Tick(Wires.Events.add(1u << Line, [this] {
          tick();
          return llvm::Error::success();
        })) {}

  llvm::Expected<uint32_t> read(uint32_t, uint32_t) override { return Period; }

  llvm::Error write(uint32_t, uint32_t, uint32_t Value) override {
    Period = Value;
    Start = Wires.now();
    Wires.Lines.lower(Line);
    Wires.Events.schedule(Tick, Period ? Start + Period : EventQueue::Never);
    return llvm::Error::success();
  }

private:
  void tick() {
    Wires.Lines.raise(Line);
    uint64_t Now = Wires.now();
    Wires.Events.schedule(Tick, Now + Period - (Now - Start) % Period);
  }

  Wiring Wires;
  unsigned Line;
  EventQueue::Id Tick;
  uint32_t Period = 0;
  uint64_t Start = 0;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEVICES_TIMER_H
