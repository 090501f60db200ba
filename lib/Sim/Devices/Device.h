//===- Device.h - What answers on the bus -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEVICES_DEVICE_H
#define R0_LIB_SIM_DEVICES_DEVICE_H

#include "Support.h"

namespace r0::sim {

/// An access is aligned, and lies inside the device.
class Device {
public:
  virtual ~Device() = default;
  virtual llvm::Expected<uint32_t> read(uint32_t Address, uint32_t Size) = 0;
  virtual llvm::Error write(uint32_t Address, uint32_t Size,
                            uint32_t Value) = 0;
  /// Whether any access but that of a word is a bus error.
  virtual bool takesOnlyWords() const { return true; }
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEVICES_DEVICE_H
