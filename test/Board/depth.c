// The depth report gives each thread's range, with the deepest handler.
// RUN: %board -O2 -pthread %s -o %t && r0-sreg-depth --sregs=8 %t | FileCheck %s
// RUN: r0-sim --board --interrupt-every=7 %t
// RUN: %status 1 r0-sreg-depth --sregs=7 %t
// RUN: r0-sreg-depth --from=small %t | grep 'small: at most 4 SRegs'

// CHECK:      _start: at most 3 SRegs, of which 3 for a handler
// CHECK-DAG:  thread small: at most 4 SRegs, of which 3
// CHECK-DAG:  thread large: at most 8 SRegs, of which 3
// CHECK:      handler tick: at most 3 SRegs

// A thread that comes from a table could be any function whose address is taken.
// RUN: %r0cc -O2 -pthread -DTABLE %s -o %t
// RUN: r0-sreg-depth %t | grep 'thread (an indirect call): at most 8 SRegs'

#include <r0/board.h>
#include <r0/sreg.h>
#include <r0/threads.h>
#include <stdio.h>
#include <threads.h>

#define HOLD(count)                                                            \
  SReg held[count];                                                            \
  __asm__ volatile("" : : "r"(held) : "memory")

static void tick(void) { HOLD(3); }

R0_IN_RAM static int small(void *unused) {
  HOLD(1);
#ifndef TABLE
  puts("an indirect call cannot reach this function again");
#endif
  return 0;
}

static int large(void *unused) {
  HOLD(5);
  return 0;
}

int main(void) {
  r0_on_interrupt(R0_TIMER, tick);
  thrd_t threads[2];
  r0_set_thread_options((struct r0_thread_options){.sregs = 8});
#ifdef TABLE
  static volatile thrd_start_t table[] = {small, large};
  thrd_create(&threads[0], table[0], 0);
  thrd_create(&threads[1], table[1], 0);
#else
  thrd_create(&threads[0], small, 0);
  thrd_create(&threads[1], large, 0);
#endif
  thrd_join(threads[0], 0);
  thrd_join(threads[1], 0);
}
