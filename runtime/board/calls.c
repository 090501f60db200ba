//===- calls.c - The board's drivers --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "calls.h"
#include "../sys/interrupts.h"

extern char __heap_start[], __stack_limit[];

_Noreturn void __r0_power_off(int Status) {
  R0_REGISTER(R0_POWER_OFF) = Status;
  for (;;)
    sleepUntilRaised();
}

int64_t __r0_move_break(int32_t Distance) {
  static uint32_t Used;
  uint32_t Old = Used, New = Old + Distance;
  if (New > (uint32_t)(__stack_limit - __heap_start))
    return R0HostENOMEM;
  Used = New;
  return (uint32_t)__heap_start + Old;
}

int __r0_receive(char *Buffer, uint32_t Size) {
  while (Size) {
    unsigned Old = r0_interrupts_off();
    unsigned Status = R0_REGISTER(R0_UART_STATUS);
    if (Status & R0_UART_RECEIVED)
      *Buffer = R0_REGISTER(R0_UART_DATA);
    else if (!(Status & R0_UART_HUNG_UP))
      __r0_await(1 << R0_UART, Old);
    r0_interrupts_restore(Old);
    if (Status & (R0_UART_RECEIVED | R0_UART_HUNG_UP))
      return !!(Status & R0_UART_RECEIVED);
  }
  return 0;
}

int __r0_send(const char *Bytes, uint32_t Size) {
  for (uint32_t I = 0; I != Size; ++I) {
    while (!R0_REGISTER(R0_UART_ROOM))
      continue;
    R0_REGISTER(R0_UART_DATA) = (unsigned char)Bytes[I];
  }
  return Size;
}

void __r0_read_uptime(struct R0HostMoment *Now) {
  const uint64_t CyclesPerSecond = 1000000000, Cycles = readCycles();
  *Now = (struct R0HostMoment){.Seconds = Cycles / CyclesPerSecond,
                               .Nanoseconds = Cycles % CyclesPerSecond};
}
