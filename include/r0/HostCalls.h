//===- HostCalls.h - The numbers of the host calls --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the simulator and the C library must agree on. docs/host-calls.md
// specifies these values, and they are frozen. This header is also C.
//
//===----------------------------------------------------------------------===//

#ifndef R0_HOSTCALLS_H
#define R0_HOSTCALLS_H

#include <stdint.h>

enum R0HostCall {
  R0HostExit = 0,
  R0HostArguments = 1,
  R0HostEnvironment = 2,
  R0HostMoveBreak = 3,
  R0HostTime = 4,
  R0HostEntropy = 5,

  R0HostOpen = 16,
  R0HostClose = 17,
  R0HostRead = 18,
  R0HostWrite = 19,
  R0HostSeek = 20,
  R0HostFileStatus = 21,
  R0HostResize = 22,
  R0HostSync = 23,
  R0HostSetPermissions = 24,
  R0HostDuplicate = 25,
  R0HostMakePipe = 26,
  R0HostLock = 27,
  R0HostReadFolder = 28,

  R0HostPathStatus = 32,
  R0HostRemove = 33,
  R0HostRename = 34,
  R0HostMakeFolder = 35,
  R0HostRemoveFolder = 36,
  R0HostSetTimes = 37,
  R0HostRealPath = 38,
  R0HostChangeFolder = 39,
  R0HostReadLink = 40,
  R0HostMakeSymbolicLink = 41,
  R0HostMakeHardLink = 42,
  R0HostSetPathPermissions = 43,
  R0HostSpace = 44,
};

/// Calls X(number, name in errno.h) for each error. A call that fails returns
/// the number, negated.
#define R0_HOST_ERRORS(X)                                                      \
  X(1, EIO)                                                                    \
  X(2, ENOSYS)                                                                 \
  X(3, EINVAL)                                                                 \
  X(4, EFAULT)                                                                 \
  X(5, ENOMEM)                                                                 \
  X(6, EBADF)                                                                  \
  X(7, EMFILE)                                                                 \
  X(8, EACCES)                                                                 \
  X(9, EPERM)                                                                  \
  X(10, ENOENT)                                                                \
  X(11, EEXIST)                                                                \
  X(12, ENOTDIR)                                                               \
  X(13, EISDIR)                                                                \
  X(14, ENOTEMPTY)                                                             \
  X(15, ENAMETOOLONG)                                                          \
  X(16, ELOOP)                                                                 \
  X(17, EXDEV)                                                                 \
  X(18, EBUSY)                                                                 \
  X(19, EROFS)                                                                 \
  X(20, ENOSPC)                                                                \
  X(21, EFBIG)                                                                 \
  X(22, ESPIPE)                                                                \
  X(23, EPIPE)                                                                 \
  X(24, EAGAIN)                                                                \
  X(25, EINTR)                                                                 \
  X(26, EOVERFLOW)

/// Calls X(bit, name in fcntl.h) for each flag of R0HostOpen, other than those
/// of R0HostOpenFlag.
#define R0_HOST_OPEN_OPTIONS(X)                                                \
  X(4, O_APPEND)                                                               \
  X(8, O_CREAT)                                                                \
  X(16, O_TRUNC)                                                               \
  X(32, O_EXCL)                                                                \
  X(64, O_NOFOLLOW)

enum R0HostOpenFlag { R0HostForReading = 1, R0HostForWriting = 2 };

enum R0HostPathFlag { R0HostOfLink = 1 };

enum R0HostLockFlag {
  R0HostShared = 1,
  R0HostExclusive = 2,
  R0HostWithoutWaiting = 4,
  R0HostUnlock = 8,
};

enum R0HostOrigin { R0HostFromStart, R0HostFromCurrent, R0HostFromEnd };

enum R0HostFileType {
  R0HostOtherFile,
  R0HostRegularFile,
  R0HostFolder,
  R0HostLink,
  R0HostPipe,
  R0HostTerminal,
};

/// Counted from the start of 1970, in UTC.
struct R0HostMoment {
  int64_t Seconds;
  uint32_t Nanoseconds;
  uint32_t Reserved;
};

struct R0HostTimes {
  struct R0HostMoment Accessed, Modified;
};

struct R0HostStatus {
  uint32_t Type;
  uint32_t Permissions;
  uint64_t Size;
  struct R0HostTimes Times;
  uint64_t Device;
  uint64_t Serial;
  uint32_t Links;
  uint32_t Reserved[3];
};

struct R0HostEntry {
  uint64_t Serial;
  uint32_t Type;
  uint32_t Reserved;
  char Name[256];
};

/// In bytes.
struct R0HostRoom {
  uint64_t Total, Free, Available;
};

/// The operands of `trap` that have a meaning.
enum R0TrapReason { R0TrapBuiltin, R0TrapDebug, R0TrapAbort };

#endif // R0_HOSTCALLS_H
