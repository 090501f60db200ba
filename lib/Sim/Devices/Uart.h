//===- Uart.h - The board's serial port -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It is the host's standard streams. The line has flow control, so no byte is
// lost, and input is not touched until the program shows an interest in it.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEVICES_UART_H
#define R0_LIB_SIM_DEVICES_UART_H

#include "Devices/Wiring.h"
#include <optional>

namespace r0::sim {

class Uart final : public Device {
public:
  static constexpr Range Addresses = {R0_UART_DATA, R0_UART_ROOM + 4};

  Uart(Wiring Wires, const State &CPU);

  llvm::Expected<uint32_t> read(uint32_t Address, uint32_t) override;
  llvm::Error write(uint32_t Address, uint32_t, uint32_t Value) override;

  /// Starts on the next byte, unless one is waiting or on its way.
  void listen();
  llvm::Error flush();

private:
  llvm::Error receive();

  Wiring Wires;
  const State &CPU;
  EventQueue::Id Arrival, Flush;
  /// Read from the host, and not yet received.
  std::deque<uint8_t> Input;
  std::optional<uint8_t> Received;
  bool HasHungUp = false;
  std::string Output;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEVICES_UART_H
