//===- calls.h - The board's answers to host calls ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The system calls are written once, on HOSTCALL. For the board, each use of
// that folds to one of these functions, or to an error.
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_BOARD_CALLS_H
#define R0_RUNTIME_BOARD_CALLS_H

#include "r0/HostCalls.h"

_Noreturn void __r0_power_off(int Status);
int64_t __r0_move_break(int32_t Distance);
int __r0_receive(char *Buffer, uint32_t Size);
int __r0_send(const char *Bytes, uint32_t Size);
void __r0_read_uptime(struct R0HostMoment *Now);

#define ENUMERATE(Number, Name) R0Host##Name = -(Number),
enum { R0_HOST_ERRORS(ENUMERATE) };
#undef ENUMERATE

__attribute__((always_inline)) static inline int64_t
callBoard(enum R0HostCall Number, uint32_t A, uint32_t B, uint32_t C,
          uint32_t D) {
  // The three standard streams are the UART, and there are no files.
  if (Number > R0HostOpen && Number < R0HostPathStatus && A > 2)
    return R0HostEBADF;
  switch (Number) {
  case R0HostExit:
    __r0_power_off(A);
  case R0HostMoveBreak:
    return __r0_move_break(A);
  case R0HostTime:
    __r0_read_uptime((struct R0HostMoment *)A);
    return 0;
  case R0HostRead:
    return __r0_receive((char *)B, C);
  case R0HostWrite:
    return __r0_send((const char *)B, C);
  case R0HostFileStatus:
    *(struct R0HostStatus *)B = (struct R0HostStatus){.Type = R0HostTerminal};
    return 0;
  case R0HostClose:
  case R0HostSync:
    return 0;
  case R0HostSeek:
    return R0HostESPIPE;
  case R0HostOpen:
  case R0HostPathStatus:
    return R0HostENOENT;
  default:
    return R0HostENOSYS;
  }
}

#endif // R0_RUNTIME_BOARD_CALLS_H
