//===- State.h - The CPU's registers ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_STATE_H
#define R0_LIB_SIM_STATE_H

#include "r0/Hardware.h"
#include <cstdint>

namespace r0::sim {

/// Indices into the register file.
enum RegisterNumber : uint8_t {
  SSP = 29,
  SP = 30,
  RA = 31,
  /// Takes what is written to r0, so that no instruction tests for it.
  Discard = 32,
};

struct State {
  uint32_t Regs[Discard + 1];
  uint32_t PC;
  uint32_t Control[R0ControlCount];
  /// From `wfi` until a line is raised.
  bool IsAsleep;

  bool isHandling() const {
    return Control[R0ControlStatus] & R0_STATUS_HANDLING;
  }
};

} // namespace r0::sim

#endif // R0_LIB_SIM_STATE_H
