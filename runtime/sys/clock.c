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
#include "interrupts.h"
#include <errno.h>
#include <sys/time.h>
#include <sys/times.h>
#include <unistd.h>
#ifdef _REENTRANT
#include <threads.h>
#endif

static const uint64_t CyclesPerSecond = 1000000000;

#ifdef _REENTRANT
// A timed wait counts cycles, and its caller may then look at either clock. So
// with threads, the calendar starts from the host's and follows the cycles.
static struct R0HostMoment Origin;

static void readOrigin(void) { __r0_read_calendar(&Origin); }
__attribute__((used, section(".preinit_array"))) static void (*Entry)(void) =
    readOrigin;

static struct timespec readCalendar(void) {
  uint64_t Elapsed = Origin.Nanoseconds + readCycles();
  return (struct timespec){Origin.Seconds + Elapsed / CyclesPerSecond,
                           Elapsed % CyclesPerSecond};
}
#else
static struct timespec readCalendar(void) {
  struct R0HostMoment Now;
  (void)HOSTCALL(R0HostTime, &Now);
  return (struct timespec){Now.Seconds, Now.Nanoseconds};
}
#endif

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

/// No signal can interrupt it.
static int pass(uint64_t Seconds, uint64_t Cycles) {
#ifdef _REENTRANT
  return thrd_sleep(&(struct timespec){Seconds + Cycles / CyclesPerSecond,
                                       Cycles % CyclesPerSecond},
                    NULL);
#else
  uint64_t End = readCycles() + Cycles;
  for (;; End += CyclesPerSecond) {
    while (readCycles() < End)
      continue;
    if (Seconds-- == 0)
      return 0;
  }
#endif
}

WEAK int nanosleep(const struct timespec *Time, struct timespec *Left) {
  if (Time->tv_sec < 0 || (uint32_t)Time->tv_nsec >= CyclesPerSecond)
    return __r0_fail(EINVAL);
  return pass(Time->tv_sec, Time->tv_nsec);
}

WEAK int usleep(useconds_t Microseconds) {
  return pass(0, Microseconds * (CyclesPerSecond / 1000000));
}

WEAK unsigned sleep(unsigned Seconds) { return pass(Seconds, 0); }
