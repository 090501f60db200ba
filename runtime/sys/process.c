//===- process.c - The heap, exit and signals -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <errno.h>
#include <signal.h>
#include <stddef.h>

enum { OnlyProcess = 1 };

WEAK void *_sbrk(ptrdiff_t Distance) {
  return (void *)(intptr_t)CHECKED_HOSTCALL(R0HostMoveBreak, Distance);
}

WEAK _Noreturn void _exit(int Status) {
  (void)HOSTCALL(R0HostExit, Status);
  __builtin_trap();
}

WEAK int _getpid(void) { return OnlyProcess; }

/// raise() comes here with a signal that has no handler.
WEAK int _kill(int Process, int Signal) {
  if (Process != OnlyProcess)
    return __r0_fail(ESRCH);
  if (Signal == 0)
    return 0;
  if (Signal == SIGABRT)
    __asm__ volatile("trap %0" : : "i"(R0TrapAbort));
  _exit(128 + Signal);
}

WEAK int _fork(void) { return __r0_fail(ENOSYS); }

WEAK int _execve(const char *Path, char *const *Arguments,
                 char *const *Variables) {
  return __r0_fail(ENOSYS);
}

WEAK int _wait(int *Status) { return __r0_fail(ECHILD); }
