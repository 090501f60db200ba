//===- statvfs.h - The room on a file system ----------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef _R0_SYS_STATVFS_H
#define _R0_SYS_STATVFS_H

#include <_ansi.h>
#include <sys/types.h>

_BEGIN_STD_C

/* The counts of files, the identity and the flags are zero. */
struct statvfs {
  unsigned long f_bsize, f_frsize;
  fsblkcnt_t f_blocks, f_bfree, f_bavail;
  fsfilcnt_t f_files, f_ffree, f_favail;
  unsigned long f_fsid, f_flag, f_namemax;
};

int statvfs(const char *__restrict, struct statvfs *__restrict);

_END_STD_C

#endif
