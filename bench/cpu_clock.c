//===- cpu_clock.c - Make LLVM's time trace count processor time ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Preloaded into llc, so that a busy machine does not lengthen its passes.
// -time-passes counts processor time too, but it also starts timers inside
// Greedy's inner loop, which would slow that allocator alone.
//
//===----------------------------------------------------------------------===//

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t Clock, struct timespec *Time) {
  if (Clock == CLOCK_MONOTONIC)
    Clock = CLOCK_THREAD_CPUTIME_ID;
  return syscall(SYS_clock_gettime, Clock, Time);
}
