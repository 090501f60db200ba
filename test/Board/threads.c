// RUN: %r0cc -O2 -pthread %s -o %t && r0-sim %t | FileCheck %s
// RUN: r0-sim --interrupt-every=13 %t | FileCheck %s
// RUN: %board -O0 -pthread %s -o %t && r0-sim --board %t | FileCheck %s

// CHECK: the last thread
// CHECK-NEXT: at exit

#include <assert.h>
#include <errno.h>
#include <r0/board.h>
#include <r0/sreg.h>
#include <r0/threads.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <threads.h>
#include <unistd.h>

const struct r0_thread_options r0_main_thread = {.sregs = 8};

static mtx_t Mutex;
static cnd_t Changed;
static atomic_int Flag, Destroyed;
static tss_t Key;
static thread_local _Alignas(64) int Local = 5;
static thread_local char Zeros[1000];

static int run(thrd_start_t Function) {
  thrd_t Thread;
  int Result;
  assert(thrd_create(&Thread, Function, NULL) == thrd_success);
  assert(thrd_join(Thread, &Result) == thrd_success);
  return Result;
}

static struct timespec soon(void) {
  struct timespec Time;
  timespec_get(&Time, TIME_UTC);
  ++Time.tv_sec;
  return Time;
}

static void destroy(void *Value) {
  if (++Destroyed == 1)
    tss_set(Key, Value);
}

static int has_own_state(void *Unused) {
  assert(Local == 5 && (unsigned)&Local % 64 == 0 && !Zeros[999]);
  assert(!tss_get(Key) && sreg_depth() == 0);
  Local = Zeros[999] = 6;
  tss_set(Key, &Key);
  close(99);
  return errno;
}

static int times_out(void *Unused) {
  struct timespec Deadline = soon();
  assert(mtx_trylock(&Mutex) == thrd_busy && mtx_unlock(&Mutex) == thrd_error);
  return mtx_timedlock(&Mutex, &Deadline);
}

static int exits_in_flight(void *Unused) {
  static char From[800], To[800];
  SReg Abandoned;
  sreg_request(Abandoned, To, From, sizeof(To));
  thrd_exit(sreg_index(Abandoned));
}

static int set_flag(void *Unused) { return Flag = 1; }

static int spins(void *Unused) {
  thrd_t Other;
  thrd_create(&Other, set_flag, NULL);
  thrd_detach(Other);
  while (!Flag)
    continue;
  return Flag = 0;
}

static void slow_start(void) {
  thrd_yield();
  ++Flag;
}

static int starts_once(void *Unused) {
  static once_flag Once = ONCE_FLAG_INIT;
  call_once(&Once, slow_start);
  return Flag;
}

static void signal_main(void) { cnd_signal(&Changed); }

static int outlives_main(void *Unused) {
  usleep(1000);
  return puts("the last thread");
}

static void at_exit(void) { puts("at exit"); }

int main(void) {
  Local = 4;
  errno = 0;
  tss_create(&Key, destroy);
  assert(run(has_own_state) == EBADF && Destroyed == 2);
  assert(run(has_own_state) == EBADF && Local == 4 && errno == 0);

  mtx_init(&Mutex, mtx_timed | mtx_recursive);
  mtx_lock(&Mutex);
  assert(mtx_trylock(&Mutex) == thrd_success);
  mtx_unlock(&Mutex);
  assert(run(times_out) == thrd_timedout);
  struct timespec Deadline = soon();
  assert(cnd_timedwait(&Changed, &Mutex, &Deadline) == thrd_timedout);
  assert(time(NULL) >= Deadline.tv_sec);

  r0_on_interrupt(R0_TIMER, signal_main);
  r0_timer_every(50000);
  assert(cnd_wait(&Changed, &Mutex) == thrd_success);
  r0_timer_every(0);
  // Preemption outlives the timer, and a detached thread's memory comes back.
  for (int I = 0; I != 600; ++I)
    run(spins);

  assert(run(exits_in_flight) > 1000);
  r0_set_thread_options((struct r0_thread_options){.in_registers = 1});
  assert(run(exits_in_flight) == 0);

  thrd_t Thread;
  r0_set_thread_options((struct r0_thread_options){.sregs = 1 << 20});
  assert(thrd_create(&Thread, set_flag, NULL) == thrd_nomem);
  r0_set_thread_options((struct r0_thread_options){.stack_size = -8});
  assert(thrd_create(&Thread, set_flag, NULL) == thrd_nomem);
  r0_set_thread_options((struct r0_thread_options){0});

  thrd_create(&Thread, starts_once, NULL);
  assert(run(starts_once) == 1);
  thrd_join(Thread, NULL);

  atexit(at_exit);
  thrd_create(&Thread, outlives_main, NULL);
  thrd_exit(3);
}
