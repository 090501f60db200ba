/* Linked into Lua, this gives it a handler, which the debugger sets going. */

#include <r0/board.h>

volatile int ticks;

static void on_tick(void) { ++ticks; }

__attribute__((used, retain)) void start_timer(unsigned cycles) {
  r0_on_interrupt(R0_TIMER, on_tick);
  r0_timer_every(cycles);
}

/* The linker drops this, and the debugger must know. */
__attribute__((section(".text.unused"))) void never_called(void) { ticks = 0; }
