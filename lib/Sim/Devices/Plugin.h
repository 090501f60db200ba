//===- Plugin.h - A user's engine or device ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEVICES_PLUGIN_H
#define R0_LIB_SIM_DEVICES_PLUGIN_H

#include "Devices/Wiring.h"
#include "Memory.h"
#include "r0/Device.h"

namespace r0::sim {

/// One attachment of a shared library that follows r0/Device.h.
class Plugin final : public Device, public R0Port {
public:
  /// \p Choice must outlive the result.
  static llvm::Expected<std::unique_ptr<Plugin>>
  load(const DeviceChoice &Choice, Wiring Wires, Memory &Mem);
  ~Plugin() override;

  bool isEngine() const { return !DeviceWindow.contains(Choice.Place); }
  const R0Device &getEngine() const { return Engine; }
  Range getAddresses() const {
    return Range::ofSize(Choice.Place, Peripheral.Size);
  }

  llvm::Expected<uint32_t> read(uint32_t Address, uint32_t Size) override;
  llvm::Error write(uint32_t Address, uint32_t Size, uint32_t Value) override;
  bool takesOnlyWords() const override { return false; }

  /// What the library has passed to the port's Trap since the last call.
  llvm::Error takeFault();

private:
  Plugin(const DeviceChoice &Choice, Wiring Wires, Memory &Mem);
  static Plugin &from(R0Port *Port) { return *static_cast<Plugin *>(Port); }
  llvm::Error findHooks();

  const DeviceChoice &Choice;
  Wiring Wires;
  Memory &Mem;
  EventQueue::Id Alarm = 0;
  std::vector<const char *> ArgumentList;
  void *Library = nullptr;
  R0Device Engine = {};
  /// An engine's name and hooks are copied here too.
  R0Peripheral Peripheral = {};
  bool IsOpen = false;
  std::optional<std::string> Fault;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEVICES_PLUGIN_H
