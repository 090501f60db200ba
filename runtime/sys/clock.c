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

static int64_t readCycles(void) {
  uint32_t Low, High;
  __asm__ volatile("rdcycle %0, %1" : "=r"(Low), "=r"(High));
  return (int64_t)High << 32 | Low;
}

struct timespec __r0_to_timespec(int64_t Nanoseconds) {
  int64_t Seconds = Nanoseconds / NanosecondsPerSecond;
  long Rest = Nanoseconds - Seconds * NanosecondsPerSecond;
  return Rest < 0 ? (struct timespec){Seconds - 1, Rest + NanosecondsPerSecond}
                  : (struct timespec){Seconds, Rest};
}

static struct timespec readCalendar(void) {
  return __r0_to_timespec(HOSTCALL(R0HostTime, 0));
}

int _gettimeofday(struct timeval *Time, void *Zone) {
  struct timespec Now = readCalendar();
  if (Time)
    *Time = (struct timeval){Now.tv_sec, Now.tv_nsec / 1000};
  return 0;
}

clock_t _times(struct tms *Times) {
  clock_t Ticks = readCycles() / (NanosecondsPerSecond / CLOCKS_PER_SEC);
  *Times = (struct tms){.tms_utime = Ticks};
  return Ticks;
}

__attribute__((weak)) int clock_gettime(clockid_t Clock,
                                        struct timespec *Time) {
  if (Clock != CLOCK_REALTIME && Clock != CLOCK_MONOTONIC)
    return __r0_fail(EINVAL);
  *Time =
      Clock == CLOCK_REALTIME ? readCalendar() : __r0_to_timespec(readCycles());
  return 0;
}
