//===- files.c - The file calls that newlib needs -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

_Static_assert(SEEK_SET == R0HostFromStart && SEEK_CUR == R0HostFromCurrent &&
                   SEEK_END == R0HostFromEnd,
               "origins need no translation");

WEAK int _open(const char *Path, int Flags, int Mode) {
  if (Flags & O_DIRECTORY) {
    struct R0HostStatus Host;
    if (CHECKED_HOSTCALL(R0HostPathStatus, Path, &Host) < 0)
      return -1;
    if (Host.Type != R0HostFolder)
      return __r0_fail(ENOTDIR);
  }

  uint32_t HostFlags = 0;
  if ((Flags & O_ACCMODE) != O_WRONLY)
    HostFlags |= R0HostForReading;
  if ((Flags & O_ACCMODE) != O_RDONLY)
    HostFlags |= R0HostForWriting;
#define TRANSLATE(Bit, Name) HostFlags |= Flags & (Name) ? (Bit) : 0;
  R0_HOST_OPEN_OPTIONS(TRANSLATE)
  return CHECKED_HOSTCALL(R0HostOpen, Path, HostFlags, Mode);
}

WEAK int _close(int File) { return CHECKED_HOSTCALL(R0HostClose, File); }

WEAK int _read(int File, void *Buffer, size_t Size) {
  return CHECKED_HOSTCALL(R0HostRead, File, Buffer, Size);
}

WEAK int _write(int File, const void *Buffer, size_t Size) {
  return CHECKED_HOSTCALL(R0HostWrite, File, Buffer, Size);
}

static int64_t seek(int File, int64_t Offset, int Origin) {
  return HOSTCALL(R0HostSeek, File, Offset, Offset >> 32, Origin);
}

WEAK off_t _lseek(int File, off_t Offset, int Origin) {
  // The host's offsets are wider, so a seek that fails here succeeds there.
  int64_t Old = seek(File, 0, SEEK_CUR);
  int64_t New = __r0_check(seek(File, Offset, Origin));
  if (New == (off_t)New)
    return New;
  seek(File, Old, SEEK_SET);
  return __r0_fail(EOVERFLOW);
}

static struct timespec toTimespec(struct R0HostMoment Moment) {
  return (struct timespec){Moment.Seconds, Moment.Nanoseconds};
}

int __r0_to_stat(int64_t Result, const struct R0HostStatus *Host,
                 struct stat *Status) {
  // newlib buffers by lines only on a character device.
  static const mode_t Types[] = {
      [R0HostOtherFile] = S_IFCHR, [R0HostRegularFile] = S_IFREG,
      [R0HostFolder] = S_IFDIR,    [R0HostLink] = S_IFLNK,
      [R0HostPipe] = S_IFIFO,      [R0HostTerminal] = S_IFCHR};
  if (__r0_check(Result) < 0)
    return -1;
  if (Host->Size != (uint64_t)(off_t)Host->Size)
    return __r0_fail(EOVERFLOW);
  *Status = (struct stat){
      .st_dev = Host->Device,
      .st_ino = Host->Serial,
      .st_mode = Types[Host->Type] | Host->Permissions,
      .st_nlink = Host->Links,
      .st_size = Host->Size,
      .st_atim = toTimespec(Host->Times.Accessed),
      .st_mtim = toTimespec(Host->Times.Modified),
      .st_blksize = 4096,
      .st_blocks = (Host->Size + 511) / 512,
  };
  Status->st_ctim = Status->st_mtim;
  return 0;
}

WEAK int _fstat(int File, struct stat *Status) {
  struct R0HostStatus Host;
  return __r0_to_stat(HOSTCALL(R0HostFileStatus, File, &Host), &Host, Status);
}

WEAK int _stat(const char *Path, struct stat *Status) {
  struct R0HostStatus Host;
  return __r0_to_stat(HOSTCALL(R0HostPathStatus, Path, &Host), &Host, Status);
}

WEAK int _isatty(int File) {
  struct R0HostStatus Host;
  if (CHECKED_HOSTCALL(R0HostFileStatus, File, &Host) < 0)
    return 0;
  if (Host.Type != R0HostTerminal)
    __r0_fail(ENOTTY);
  return Host.Type == R0HostTerminal;
}

WEAK int _unlink(const char *Path) {
  return CHECKED_HOSTCALL(R0HostRemove, Path);
}

WEAK int _rename(const char *From, const char *To) {
  return CHECKED_HOSTCALL(R0HostRename, From, To);
}

WEAK int _mkdir(const char *Path, mode_t Mode) {
  return CHECKED_HOSTCALL(R0HostMakeFolder, Path, Mode);
}

WEAK int _rmdir(const char *Path) {
  return CHECKED_HOSTCALL(R0HostRemoveFolder, Path);
}

WEAK int _link(const char *From, const char *To) {
  return CHECKED_HOSTCALL(R0HostMakeHardLink, From, To);
}

WEAK int _fcntl(int File, int Command, int Argument) {
  return __r0_fail(ENOSYS);
}
