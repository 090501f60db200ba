//===- control.h - The control registers ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For a kernel of your own. `number` is an R0Control, and a constant. Each of
// these keeps the compiler from moving accesses to memory across it.
//
//===----------------------------------------------------------------------===//

#ifndef R0_CONTROL_H
#define R0_CONTROL_H

#include <r0/Hardware.h>

#define r0_read_control(number)                                                \
  __extension__({                                                              \
    unsigned __value;                                                          \
    __asm__ __volatile__("rdctl %0, %1"                                        \
                         : "=r"(__value)                                       \
                         : "L"(number)                                         \
                         : "memory");                                          \
    __value;                                                                   \
  })

/// Yields the old value.
#define r0_swap_control(number, value)                                         \
  __extension__({                                                              \
    unsigned __previous;                                                       \
    __asm__ __volatile__("swapctl %0, %z1, %2"                                 \
                         : "=r"(__previous)                                    \
                         : "rJ"((unsigned)(value)), "L"(number)                \
                         : "memory");                                          \
    __previous;                                                                \
  })

#define r0_write_control(number, value)                                        \
  __asm__ __volatile__("wrctl %z0, %1"                                         \
                       :                                                       \
                       : "rJ"((unsigned)(value)), "L"(number)                  \
                       : "memory")

/// A device's register, such as R0_REGISTER(R0_UART_DATA).
#define R0_REGISTER(address) (*(volatile unsigned *)(address))

#endif // R0_CONTROL_H
