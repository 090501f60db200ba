//===- stat.h - newlib's sys/stat.h, with lstat -------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef _R0_SYS_STAT_H
#define _R0_SYS_STAT_H

#include <sys/_newlib_stat.h>

#define UTIME_NOW (-2L)
#define UTIME_OMIT (-1L)

_BEGIN_STD_C

int lstat(const char *__restrict, struct stat *__restrict);

_END_STD_C

#endif // _R0_SYS_STAT_H
