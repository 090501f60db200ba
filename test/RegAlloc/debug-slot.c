// A value that is stored at once has the slot as its location, so that it is
// still known where paths that have it in different registers meet.
//
// REQUIRES: r0
// RUN: %r0cc -O2 -g -S %s -o - | FileCheck %s

// CHECK:      store {{.*}}Spill
// CHECK:      DEBUG_VALUE: run:state <- {{.*}}[$r30+0]
// CHECK:      in the loop
// CHECK:      DEBUG_VALUE: run:state <- {{.*}}[$r30+0]
// CHECK:      ret

#define CLOBBERS                                                               \
  "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "r12",   \
      "r13", "r14", "r15", "r16", "r17", "r18", "r19", "r20", "r21", "r22",    \
      "r23", "r24", "r25", "r26", "r27", "r28", "r31"

void run(volatile int *state) {
  for (;;) {
    __asm__ volatile("# in the loop");
    if (*state == 1)
      __asm__ volatile("# one" ::: CLOBBERS);
    if (*state == 2)
      __asm__ volatile("# two" ::: CLOBBERS);
    if (*state == 3)
      return;
  }
}
