//===- stream_locks.c - POSIX's locks on streams --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <stdio.h>

// With one thread, a lock is always free.
__attribute__((weak)) void flockfile(FILE *Stream) {}
__attribute__((weak)) int ftrylockfile(FILE *Stream) { return 0; }
__attribute__((weak)) void funlockfile(FILE *Stream) {}
