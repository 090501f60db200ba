//===- waiting.c - Mutexes, conditions and sleep --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "thread.h"

enum { CyclesPerSecond = 1000000000 };

static uint64_t cycleAfter(struct timespec Time) {
  uint64_t Now = readCycles();
  // Over two centuries.
  if (Time.tv_sec >= INT64_MAX / CyclesPerSecond)
    return Never - 1;
  if (Time.tv_sec < 0)
    return Now;
  int64_t Cycles = Time.tv_sec * CyclesPerSecond + Time.tv_nsec;
  return Cycles < 0 ? Now : Now + Cycles;
}

static uint64_t cycleAt(const struct timespec *Moment) {
  struct timespec Now;
  timespec_get(&Now, TIME_UTC);
  if (Moment->tv_sec < Now.tv_sec)
    return 0;
  // C++ reads this clock in microseconds, and must not find the wait too short.
  return cycleAfter((struct timespec){Moment->tv_sec - Now.tv_sec,
                                      Moment->tv_nsec - Now.tv_nsec + 1000});
}

int thrd_sleep(const struct timespec *Time, struct timespec *Left) {
  if (Time->tv_sec < 0 || (uint32_t)Time->tv_nsec >= CyclesPerSecond)
    return -2;
  static const char NeverWoken;
  unsigned Old = r0_interrupts_off();
  __r0_block(&NeverWoken, cycleAfter(*Time));
  r0_interrupts_restore(Old);
  return 0;
}

int mtx_init(mtx_t *Mutex, int Type) {
  *Mutex = (mtx_t){.__type = Type};
  return Type & ~(mtx_recursive | mtx_timed) ? thrd_error : thrd_success;
}

void mtx_destroy(mtx_t *Mutex) {}

/// A deadline of 0 does not wait.
static bool lock(mtx_t *Mutex, uint64_t Deadline) {
  unsigned Old = r0_interrupts_off();
  bool IsFree;
  while (!(IsFree = !Mutex->__owner || (Mutex->__owner == __r0_current &&
                                        Mutex->__type & mtx_recursive)) &&
         Deadline && __r0_block(Mutex, Deadline))
    continue;
  if (IsFree) {
    Mutex->__owner = __r0_current;
    ++Mutex->__depth;
  }
  r0_interrupts_restore(Old);
  return IsFree;
}

int mtx_lock(mtx_t *Mutex) {
  lock(Mutex, Never);
  return thrd_success;
}

int mtx_trylock(mtx_t *Mutex) {
  return lock(Mutex, 0) ? thrd_success : thrd_busy;
}

int mtx_timedlock(mtx_t *Mutex, const struct timespec *Moment) {
  return lock(Mutex, cycleAt(Moment)) ? thrd_success : thrd_timedout;
}

int mtx_unlock(mtx_t *Mutex) {
  if (Mutex->__owner != __r0_current)
    return thrd_error;
  unsigned Old = r0_interrupts_off();
  if (--Mutex->__depth == 0) {
    Mutex->__owner = NULL;
    __r0_wake(Mutex, false);
  }
  r0_interrupts_restore(Old);
  return thrd_success;
}

int cnd_init(cnd_t *Condition) { return thrd_success; }

void cnd_destroy(cnd_t *Condition) {}

static int wake(const void *Key, bool All) {
  unsigned Old = r0_interrupts_off();
  __r0_wake(Key, All);
  r0_interrupts_restore(Old);
  return thrd_success;
}

int cnd_signal(cnd_t *Condition) { return wake(Condition, false); }

int cnd_broadcast(cnd_t *Condition) { return wake(Condition, true); }

static int await(cnd_t *Condition, mtx_t *Mutex, uint64_t Deadline) {
  if (Mutex->__owner != __r0_current)
    return thrd_error;
  unsigned Old = r0_interrupts_off();
  mtx_unlock(Mutex);
  bool WasWoken = __r0_block(Condition, Deadline);
  r0_interrupts_restore(Old);
  mtx_lock(Mutex);
  return WasWoken ? thrd_success : thrd_timedout;
}

int cnd_wait(cnd_t *Condition, mtx_t *Mutex) {
  return await(Condition, Mutex, Never);
}

int cnd_timedwait(cnd_t *Condition, mtx_t *Mutex,
                  const struct timespec *Moment) {
  return await(Condition, Mutex, cycleAt(Moment));
}

void call_once(once_flag *Flag, void (*Function)(void)) {
  enum { Unset, Running, Done };
  unsigned Old = r0_interrupts_off();
  while (Flag->__state == Running)
    __r0_block(Flag, Never);
  bool IsFirst = Flag->__state == Unset;
  if (IsFirst)
    Flag->__state = Running;
  r0_interrupts_restore(Old);
  if (!IsFirst)
    return;
  Function();
  Flag->__state = Done;
  wake(Flag, true);
}
