/* One thread is blocked, one is preempted, and one stops at a breakpoint. */

#include <threads.h>

_Thread_local int own = 7;
volatile int is_done, laps;

__attribute__((noinline)) void finish(void) { is_done = 1; }

static int spinner(void *number) {
  own = (int)number;
  while (!is_done)
    ++laps;
  return own;
}

static int stopper(void *number) {
  own = (int)number;
  while (laps < 5000)
    thrd_yield();
  finish();
  return own;
}

int main(void) {
  thrd_t first, second;
  int one, other;
  thrd_create(&first, spinner, (void *)10);
  thrd_create(&second, stopper, (void *)20);
  thrd_join(first, &one);
  thrd_join(second, &other);
  return one + other + own;
}
