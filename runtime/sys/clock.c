//===- clock.c - The time -------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Calendar time is the host's. Every other clock counts the machine's cycles,
// at one a nanosecond, so a program that times itself gets a repeatable answer.
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <errno.h>
#include <sys/time.h>
#include <sys/times.h>

static const uint64_t CyclesPerSecond = 1000000000;

static uint64_t readCycles(void) {
  uint32_t Low, High;
  __asm__ volatile("rdcycle %0, %1" : "=r"(Low), "=r"(High));
  return (uint64_t)High << 32 | Low;
}

static struct timespec readCalendar(void) {
  struct R0HostMoment Now;
  (void)HOSTCALL(R0HostTime, &Now);
  return (struct timespec){Now.Seconds, Now.Nanoseconds};
}

WEAK int _gettimeofday(struct timeval *Time, void *Zone) {
  struct timespec Now = readCalendar();
  if (Time)
    *Time = (struct timeval){Now.tv_sec, Now.tv_nsec / 1000};
  return 0;
}

WEAK clock_t _times(struct tms *Times) {
  clock_t Ticks = readCycles() / (CyclesPerSecond / CLOCKS_PER_SEC);
  *Times = (struct tms){.tms_utime = Ticks};
  return Ticks;
}

WEAK int clock_gettime(clockid_t Clock, struct timespec *Time) {
  if (Clock == CLOCK_REALTIME) {
    *Time = readCalendar();
  } else if (Clock == CLOCK_MONOTONIC) {
    uint64_t Cycles = readCycles();
    *Time =
        (struct timespec){Cycles / CyclesPerSecond, Cycles % CyclesPerSecond};
  } else {
    return __r0_fail(EINVAL);
  }
  return 0;
}
