//===- InterruptController.h - Lines and their mask -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEVICES_INTERRUPTCONTROLLER_H
#define R0_LIB_SIM_DEVICES_INTERRUPTCONTROLLER_H

#include "Devices/Device.h"
#include "r0/Hardware.h"
#include "llvm/ADT/FunctionExtras.h"

namespace r0::sim {

class InterruptController final : public Device {
public:
  static constexpr Range Addresses = {R0_LINES_PENDING, R0_LINES_RAISE + 4};

  void raise(unsigned Line) { Pending |= 1u << Line; }
  void lower(unsigned Line) { Pending &= ~(1u << Line); }
  uint32_t getEnabled() const { return Enabled; }
  bool isEnabled(unsigned Line) const { return Enabled >> Line & 1; }
  /// The CPU's one input.
  bool isRaised() const { return Pending & Enabled; }

  /// Called after the program has written the mask.
  llvm::unique_function<void()> OnEnable;

  llvm::Expected<uint32_t> read(uint32_t Address, uint32_t) override {
    if (Address != R0_LINES_CLAIM)
      return Address == R0_LINES_ENABLED ? Enabled : Pending;
    uint32_t Line = llvm::countr_zero(Pending & Enabled);
    if (Line != R0_LINES)
      lower(Line);
    return Line;
  }

  llvm::Error write(uint32_t Address, uint32_t, uint32_t Value) override {
    if (Address == R0_LINES_PENDING)
      Pending &= ~Value;
    if (Address == R0_LINES_RAISE)
      Pending |= Value;
    if (Address == R0_LINES_ENABLED) {
      Enabled = Value;
      OnEnable();
    }
    return llvm::Error::success();
  }

private:
  uint32_t Pending = 0, Enabled = 0;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEVICES_INTERRUPTCONTROLLER_H
