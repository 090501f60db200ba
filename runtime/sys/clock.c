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
#include <unistd.h>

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

WEAK int clock_getres(clockid_t Clock, struct timespec *Step) {
  if (Clock != CLOCK_REALTIME && Clock != CLOCK_MONOTONIC)
    return __r0_fail(EINVAL);
  if (Step)
    *Step = (struct timespec){.tv_nsec = 1};
  return 0;
}

WEAK int timespec_get(struct timespec *Time, int Base) {
  if (Base != TIME_UTC)
    return 0;
  *Time = readCalendar();
  return Base;
}

/// Nothing else could run meanwhile, and no signal can interrupt it.
static int spin(uint64_t Seconds, uint64_t Cycles) {
  uint64_t End = readCycles() + Cycles;
  for (;; End += CyclesPerSecond) {
    while (readCycles() < End)
      continue;
    if (Seconds-- == 0)
      return 0;
  }
}

WEAK int nanosleep(const struct timespec *Time, struct timespec *Left) {
  if (Time->tv_sec < 0 || (uint32_t)Time->tv_nsec >= CyclesPerSecond)
    return __r0_fail(EINVAL);
  return spin(Time->tv_sec, Time->tv_nsec);
}

WEAK int usleep(useconds_t Microseconds) {
  return spin(0, Microseconds * (CyclesPerSecond / 1000000));
}

WEAK unsigned sleep(unsigned Seconds) { return spin(Seconds, 0); }
