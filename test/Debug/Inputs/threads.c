#include <threads.h>

_Thread_local int own = 7;
thrd_t workers[2];
volatile int finished;

__attribute__((noinline)) void arrive(void) { __asm__ volatile(""); }

static int work(void *number) {
  own = (int)number;
  thrd_yield();
  arrive();
  for (volatile int i = 0; i != 100; ++i) {
  }
  return ++finished;
}

int main(void) {
  thrd_create(&workers[0], work, (void *)10);
  thrd_create(&workers[1], work, (void *)20);
  thrd_join(workers[0], 0);
  thrd_join(workers[1], 0);
  return finished;
}
