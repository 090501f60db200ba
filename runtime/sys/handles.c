//===- handles.c - Pipes, locks, copies of handles, and limits ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <errno.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

_Static_assert(LOCK_SH == R0HostShared && LOCK_EX == R0HostExclusive &&
                   LOCK_NB == R0HostWithoutWaiting && LOCK_UN == R0HostUnlock,
               "the flags need no translation");

WEAK int dup(int File) { return CHECKED_HOSTCALL(R0HostDuplicate, File, -1); }

WEAK int dup2(int File, int Copy) {
  return Copy < 0 ? __r0_fail(EBADF)
                  : CHECKED_HOSTCALL(R0HostDuplicate, File, Copy);
}

WEAK int pipe(int Ends[2]) {
  int64_t Both = CHECKED_HOSTCALL(R0HostMakePipe, 0);
  if (Both < 0)
    return -1;
  Ends[0] = (int)Both;
  Ends[1] = Both >> 32;
  return 0;
}

WEAK int flock(int File, int Operation) {
  return CHECKED_HOSTCALL(R0HostLock, File, Operation);
}

WEAK int getentropy(void *Buffer, size_t Size) {
  return Size > 256 ? __r0_fail(EIO)
                    : CHECKED_HOSTCALL(R0HostEntropy, Buffer, Size);
}

WEAK int getpagesize(void) { return 4096; }

WEAK long sysconf(int Name) {
  switch (Name) {
  case _SC_CLK_TCK:
    return CLOCKS_PER_SEC;
  case _SC_NPROCESSORS_CONF:
  case _SC_NPROCESSORS_ONLN:
    return 1;
  case _SC_PAGESIZE:
    return getpagesize();
  default:
    return __r0_fail(EINVAL);
  }
}
