//===- posix.c - File calls that newlib lacks -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>
#include <utime.h>

int _mkdir(const char *Path, mode_t Mode);
int _open(const char *Path, int Flags, int Mode);
int _rmdir(const char *Path);
int _stat(const char *Path, struct stat *Status);

WEAK int mkdir(const char *Path, mode_t Mode) { return _mkdir(Path, Mode); }

WEAK int rmdir(const char *Path) { return _rmdir(Path); }

WEAK int creat(const char *Path, mode_t Mode) {
  return _open(Path, O_WRONLY | O_CREAT | O_TRUNC, Mode);
}

WEAK int lstat(const char *restrict Path, struct stat *restrict Status) {
  struct R0HostStatus Host;
  return __r0_to_stat(HOSTCALL(R0HostPathStatus, Path, &Host, R0HostOfLink),
                      &Host, Status);
}

/// The program counts as the owner of every file.
WEAK int access(const char *Path, int Wanted) {
  if (Wanted & ~(R_OK | W_OK | X_OK))
    return __r0_fail(EINVAL);
  struct stat Status;
  if (_stat(Path, &Status) < 0)
    return -1;
  return Wanted & ~(Status.st_mode >> 6) ? __r0_fail(EACCES) : 0;
}

WEAK int ftruncate(int File, off_t Size) {
  return CHECKED_HOSTCALL(R0HostResize, File, Size, (int64_t)Size >> 32);
}

WEAK int fsync(int File) { return CHECKED_HOSTCALL(R0HostSync, File); }

WEAK int fdatasync(int File) { return CHECKED_HOSTCALL(R0HostSync, File); }

WEAK int fchmod(int File, mode_t Mode) {
  return CHECKED_HOSTCALL(R0HostSetPermissions, File, Mode);
}

WEAK int fchown(int File, uid_t User, gid_t Group) { return __r0_fail(EPERM); }

WEAK int utime(const char *Path, const struct utimbuf *Times) {
  struct R0HostTimes Host;
  if (Times) {
    Host = (struct R0HostTimes){{.Seconds = Times->actime},
                                {.Seconds = Times->modtime}};
  } else {
    (void)HOSTCALL(R0HostTime, &Host.Accessed);
    Host.Modified = Host.Accessed;
  }
  return CHECKED_HOSTCALL(R0HostSetTimes, Path, &Host);
}
