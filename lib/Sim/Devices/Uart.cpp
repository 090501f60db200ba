//===- Uart.cpp - The board's serial port ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Devices/Uart.h"
#include "llvm/Support/Errno.h"
#include <poll.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

static constexpr uint64_t CyclesPerByte = 1000;
/// How often to go to the host: for input that was not there, and with output.
static constexpr uint64_t HostCycles = 100000;

Uart::Uart(Wiring Wires, const State &CPU)
    : Wires(Wires), CPU(CPU),
      Arrival(Wires.Events.add(1 << R0_UART, [this] { return receive(); })),
      Flush(Wires.Events.add(/*Lines=*/0, [this] { return flush(); })) {}

void Uart::listen() {
  if (!Received && !HasHungUp && !Wires.Events.isScheduled(Arrival))
    Wires.Events.schedule(Arrival, Wires.now() + CyclesPerByte);
}

Error Uart::receive() {
  if (Input.empty()) {
    if (Error E = flush())
      return E;
    // If nothing else can wake the CPU, the host may as well sleep too.
    bool IsIdle = CPU.IsAsleep && !Wires.Lines.isRaised() &&
                  !Wires.Events.mayRaise(Wires.Lines.getEnabled());
    pollfd Stream = {STDIN_FILENO, POLLIN, 0};
    if (poll(&Stream, 1, IsIdle ? -1 : 0) <= 0) {
      Wires.Events.schedule(Arrival, Wires.now() + HostCycles);
      return Error::success();
    }
    uint8_t Bytes[4096];
    ssize_t Count = ::read(STDIN_FILENO, Bytes, sizeof(Bytes));
    HasHungUp = Count <= 0;
    Input.assign(Bytes, Bytes + std::max<ssize_t>(Count, 0));
  }
  if (!HasHungUp) {
    Received = Input.front();
    Input.pop_front();
  }
  Wires.Lines.raise(R0_UART);
  return Error::success();
}

Expected<uint32_t> Uart::read(uint32_t Address, uint32_t) {
  if (Address == R0_UART_ROOM)
    return 1;
  uint32_t Value = UINT32_MAX;
  if (Address == R0_UART_STATUS) {
    Value =
        (Received ? R0_UART_RECEIVED : 0) | (HasHungUp ? R0_UART_HUNG_UP : 0);
  } else if (Received) {
    Value = *Received;
    Received.reset();
    Wires.Lines.lower(R0_UART);
  }
  listen();
  return Value;
}

Error Uart::write(uint32_t Address, uint32_t, uint32_t Value) {
  if (Address != R0_UART_DATA)
    return Error::success();
  if (Output.empty())
    Wires.Events.schedule(Flush, Wires.now() + HostCycles);
  Output += static_cast<char>(Value);
  return Error::success();
}

Error Uart::flush() {
  std::string Text = std::exchange(Output, {});
  for (StringRef Left = Text; !Left.empty();) {
    ssize_t Count = ::write(STDOUT_FILENO, Left.data(), Left.size());
    if (Count < 0)
      return makeError("the UART cannot write to standard output: {0}",
                       sys::StrError());
    Left = Left.drop_front(Count);
  }
  return Error::success();
}
