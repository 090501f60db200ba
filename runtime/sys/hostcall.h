//===- hostcall.h - Calling the simulator's host ------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_SYS_HOSTCALL_H
#define R0_RUNTIME_SYS_HOSTCALL_H

#include "r0/HostCalls.h"
#include <sys/stat.h>

/// A program may replace any one call, and may use a name that ISO C leaves to
/// it.
#define WEAK __attribute__((weak))

/// Makes the host call Number, with up to four arguments, and yields its
/// result.
#define HOSTCALL(Number, ...) HOSTCALL_PADDED(Number, __VA_ARGS__, 0, 0, 0, 0)
#ifdef R0_BOARD
#include "../board/calls.h"
#define HOSTCALL_PADDED(Number, A, B, C, D, ...)                               \
  callBoard(Number, (uint32_t)(A), (uint32_t)(B), (uint32_t)(C), (uint32_t)(D))
#else
#define HOSTCALL_PADDED(Number, A, B, C, D, ...)                               \
  ({                                                                           \
    register uint32_t R1 __asm__("r1") = (uint32_t)(A);                        \
    register uint32_t R2 __asm__("r2") = (uint32_t)(B);                        \
    register uint32_t R3 __asm__("r3") = (uint32_t)(C);                        \
    register uint32_t R4 __asm__("r4") = (uint32_t)(D);                        \
    __asm__ volatile("hostcall %4"                                             \
                     : "+r"(R1), "+r"(R2)                                      \
                     : "r"(R3), "r"(R4), "i"(Number)                           \
                     : "memory");                                              \
    (int64_t)((uint64_t)R2 << 32 | R1);                                        \
  })
#endif

/// The same, but an error sets errno and yields -1.
#define CHECKED_HOSTCALL(...) __r0_check(HOSTCALL(__VA_ARGS__))

int64_t __r0_check(int64_t Result);

/// The call R0HostTime, for code that serves both the host and the board.
void __r0_read_calendar(struct R0HostMoment *Now);

/// Sets errno, and returns -1.
int __r0_fail(int Error);

/// Finishes a call that filled \p Host and returned \p Result, as stat does.
int __r0_to_stat(int64_t Result, const struct R0HostStatus *Host,
                 struct stat *Status);

#endif // R0_RUNTIME_SYS_HOSTCALL_H
