//===- newlib.h - newlib's options for R0 -------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __NEWLIB_H__
#define __NEWLIB_H__ 1

#include <_newlib_version.h>

// printf and scanf take every format of C99, and POSIX's numbered arguments.
#define _WANT_IO_C99_FORMATS 1
#define _WANT_IO_LONG_DOUBLE 1
#define _WANT_IO_LONG_LONG 1
#define _WANT_IO_POS_ARGS 1

#define _HAVE_LONG_DOUBLE 1
#define _LDBL_EQ_DBL 1

#define _MB_CAPABLE 1
#define _MB_LEN_MAX 8

// The system calls include clock_gettime, though no timers.
#define _POSIX_MONOTONIC_CLOCK 200112L
#define _POSIX_TIMERS 1
#define _CLOCKS_PER_SEC_ 1000000

#define HAVE_INITFINI_ARRAY 1

// What newlib's configure script turns on by default.
#define _ATEXIT_DYNAMIC_ALLOC 1
#define _FSEEK_OPTIMIZATION 1
#define _FVWRITE_IN_STREAMIO 1
#define _REENT_CHECK_VERIFY 1
#define _UNBUF_STREAM_OPT 1
#define _WIDE_ORIENT 1

#endif // __NEWLIB_H__
