//===- paths.c - The current folder, links, and facts about paths ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <unistd.h>

enum { HostPathSize = 4096 };

/// With no \p Buffer, it allocates one.
static char *findRealPath(const char *Path, char *Buffer, size_t Size,
                          int IfTooLong) {
  int Needed =
      CHECKED_HOSTCALL(R0HostRealPath, Path, Buffer, Buffer ? Size : 0);
  if (Needed < 0)
    return NULL;
  if (Size && (size_t)Needed > Size) {
    __r0_fail(IfTooLong);
    return NULL;
  }
  if (Buffer)
    return Buffer;
  size_t Room = Size ? Size : (size_t)Needed;
  char *New = malloc(Room);
  if (!New || findRealPath(Path, New, Room, IfTooLong))
    return New;
  free(New);
  return NULL;
}

WEAK char *realpath(const char *restrict Path, char *restrict Buffer) {
  return findRealPath(Path, Buffer, Buffer ? PATH_MAX : 0, ENAMETOOLONG);
}

WEAK char *getcwd(char *Buffer, size_t Size) {
  if (Buffer && !Size) {
    __r0_fail(EINVAL);
    return NULL;
  }
  return findRealPath(".", Buffer, Size, ERANGE);
}

WEAK int chdir(const char *Path) {
  return CHECKED_HOSTCALL(R0HostChangeFolder, Path);
}

WEAK ssize_t readlink(const char *restrict Path, char *restrict Buffer,
                      size_t Size) {
  char Whole[HostPathSize + 1];
  int Needed = CHECKED_HOSTCALL(R0HostReadLink, Path, Whole, sizeof Whole);
  if (Needed < 0)
    return -1;
  size_t Length = (size_t)Needed - 1 < Size ? (size_t)Needed - 1 : Size;
  memcpy(Buffer, Whole, Length);
  return Length;
}

WEAK int symlink(const char *Target, const char *Path) {
  return CHECKED_HOSTCALL(R0HostMakeSymbolicLink, Target, Path);
}

WEAK int chmod(const char *Path, mode_t Mode) {
  return CHECKED_HOSTCALL(R0HostSetPathPermissions, Path, Mode);
}

/// The host calls start only from the current folder, and follow links.
static int checkRelative(int Folder, const char *Path, int Flags) {
  struct stat Status;
  if ((Folder != AT_FDCWD && *Path != '/') ||
      (Flags & AT_SYMLINK_NOFOLLOW && !lstat(Path, &Status) &&
       S_ISLNK(Status.st_mode)))
    return __r0_fail(EOPNOTSUPP);
  return 0;
}

WEAK int fchmodat(int Folder, const char *Path, mode_t Mode, int Flags) {
  return checkRelative(Folder, Path, Flags) ? -1 : chmod(Path, Mode);
}

static void setMoment(struct R0HostMoment *Moment, const struct timespec *To) {
  if (!To || To->tv_nsec == UTIME_NOW)
    __r0_read_calendar(Moment);
  else if (To->tv_nsec != UTIME_OMIT)
    *Moment = (struct R0HostMoment){To->tv_sec, To->tv_nsec, 0};
}

WEAK int utimensat(int Folder, const char *Path, const struct timespec *Times,
                   int Flags) {
  struct R0HostStatus Host;
  if (checkRelative(Folder, Path, Flags) ||
      CHECKED_HOSTCALL(R0HostPathStatus, Path, &Host) < 0)
    return -1;
  setMoment(&Host.Times.Accessed, Times);
  setMoment(&Host.Times.Modified, Times ? Times + 1 : NULL);
  return CHECKED_HOSTCALL(R0HostSetTimes, Path, &Host.Times);
}

WEAK int utimes(const char *Path, const struct timeval Times[2]) {
  struct timespec Exact[2];
  for (int I = 0; Times && I != 2; ++I)
    Exact[I] = (struct timespec){Times[I].tv_sec, Times[I].tv_usec * 1000};
  return utimensat(AT_FDCWD, Path, Times ? Exact : NULL, 0);
}

WEAK int truncate(const char *Path, off_t Size) {
  int File = CHECKED_HOSTCALL(R0HostOpen, Path, R0HostForWriting);
  if (File < 0)
    return -1;
  int Result = CHECKED_HOSTCALL(R0HostResize, File, Size, (int64_t)Size >> 32);
  (void)HOSTCALL(R0HostClose, File);
  return Result;
}

WEAK int statvfs(const char *restrict Path, struct statvfs *restrict Status) {
  enum { Block = 512 };
  struct R0HostRoom Host;
  if (CHECKED_HOSTCALL(R0HostSpace, Path, &Host) < 0)
    return -1;
  *Status = (struct statvfs){.f_bsize = 4096,
                             .f_frsize = Block,
                             .f_blocks = Host.Total / Block,
                             .f_bfree = Host.Free / Block,
                             .f_bavail = Host.Available / Block,
                             .f_namemax = NAME_MAX};
  return 0;
}

WEAK long pathconf(const char *Path, int Name) {
  return Name == _PC_PATH_MAX   ? HostPathSize
         : Name == _PC_NAME_MAX ? NAME_MAX
                                : __r0_fail(EINVAL);
}
