//===- Control.cpp - Control registers and handlers -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// docs/traps.md specifies them.
//
//===----------------------------------------------------------------------===//

#include "Machine.h"
#include "Trap.h"

using namespace llvm;
using namespace r0::sim;

static uint32_t getWritableBits(R0Control Number) {
  switch (Number) {
  case R0ControlEnable:
  case R0ControlYield:
    return 1;
  case R0ControlStatus:
    return R0_STATUS_HANDLING | R0_STATUS_WAS_ENABLED | R0_STATUS_WAS_HANDLING;
  case R0ControlFaultVector:
  case R0ControlInterruptVector:
  case R0ControlReturn:
    return ~3u;
  case R0ControlSRegs:
  case R0ControlSlots:
  case R0ControlGranule:
    return 0;
  default:
    return ~0u;
  }
}

uint32_t Machine::swapControl(R0Control Number, uint32_t Value) {
  if (Number == R0ControlSRegBase)
    SRegs.leaveRange();
  if (Number == R0ControlStackLimit && Value)
    Fast.guardStack();
  uint32_t Old = CPU.Control[Number], Bits = getWritableBits(Number);
  CPU.Control[Number] = (Old & ~Bits) | (Value & Bits);
  return Old;
}

void Machine::enterHandler(R0Cause Cause, uint32_t Address) {
  uint32_t *Control = CPU.Control;
  bool IsFault = Cause < R0CauseInterrupt;
  ++(IsFault ? Counts.Faults : Counts.Interrupts);
  Counts.stall(Stall::Trap, 1);
  Control[R0ControlStatus] =
      R0_STATUS_HANDLING | (CPU.isHandling() ? R0_STATUS_WAS_HANDLING : 0) |
      (Control[R0ControlEnable] ? R0_STATUS_WAS_ENABLED : 0);
  Control[R0ControlEnable] = 0;
  Control[R0ControlCause] = Cause;
  Control[R0ControlAddress] = Address;
  Control[R0ControlReturn] = CPU.PC;
  CPU.PC = Control[IsFault ? R0ControlFaultVector : R0ControlInterruptVector];
  for (Observer *O : Counts.Observers)
    O->trapped(Cause);
}

Error Machine::leaveHandler() {
  uint32_t &Status = CPU.Control[R0ControlStatus];
  CPU.Control[R0ControlEnable] = bool(Status & R0_STATUS_WAS_ENABLED);
  Status = Status & R0_STATUS_WAS_HANDLING ? R0_STATUS_HANDLING : 0;
  return Error::success();
}

/// Goes to a handler if one can take \p E, or else ends the run.
std::optional<Outcome> Machine::handle(Error E) {
  Trap Found(R0CauseMisuse, 0);
  handleAllErrors(
      std::move(E), [&](const Trap &T) { Found = T; },
      [&](const ErrorInfoBase &Other) { Found.Message = Other.message(); });
  bool IsFault = Found.Cause < R0CauseInterrupt;
  if (IsFault ? CPU.Control[R0ControlFaultVector] && !CPU.isHandling()
              : Found.Cause < R0CauseMisuse) {
    enterHandler(Found.Cause, Found.Address);
    return std::nullopt;
  }
  if (IsFault && CPU.isHandling())
    Found.Message.insert(0, "fault inside a handler: ");
  return Outcome{Outcome::Trapped, 0, Found.Cause, Found.Message};
}
