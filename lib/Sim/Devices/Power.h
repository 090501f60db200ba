//===- Power.h - The board's way to exit ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEVICES_POWER_H
#define R0_LIB_SIM_DEVICES_POWER_H

#include "Devices/Device.h"
#include <optional>

namespace r0::sim {

class Power final : public Device {
public:
  std::optional<uint8_t> ExitStatus;

  llvm::Expected<uint32_t> read(uint32_t, uint32_t) override { return 0; }
  llvm::Error write(uint32_t, uint32_t, uint32_t Value) override {
    ExitStatus = Value;
    return llvm::Error::success();
  }
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEVICES_POWER_H
