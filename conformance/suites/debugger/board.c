/* A handler that a vector points at, and a call that needs a linker's thunk. */

#include <r0/board.h>

volatile int ticks;

__attribute__((noinline)) void count(void) { ++ticks; }

__attribute__((r0_interrupt)) static void handler(void) {
  (void)*(volatile unsigned *)R0_LINES_CLAIM;
  count();
}

R0_IN_RAM int wait_for(int wanted) {
  while (ticks < wanted)
    r0_write_control(R0ControlEnable, 1);
  return ticks;
}

int main(void) {
  r0_write_control(R0ControlInterruptVector, handler);
  *(volatile unsigned *)R0_LINES_ENABLED = 1 << R0_TIMER;
  r0_timer_every(500);
  return wait_for(3);
}
