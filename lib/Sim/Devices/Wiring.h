//===- Wiring.h - What a device is connected to -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEVICES_WIRING_H
#define R0_LIB_SIM_DEVICES_WIRING_H

#include "Devices/InterruptController.h"
#include "EventQueue.h"
#include "Monitor.h"

namespace r0::sim {

struct Wiring {
  Monitor &Counts;
  EventQueue &Events;
  InterruptController &Lines;

  uint64_t now() const { return Counts.getCycles(); }
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEVICES_WIRING_H
