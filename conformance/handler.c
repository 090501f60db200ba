/* Linked into a program, this gives it a timer handler that does all that one
 * may: it calls C, overwrites the temporaries and the stack below sp, and holds
 * SRegs with requests in flight. */

#include <r0/board.h>
#include <r0/sreg.h>

static const unsigned char bytes[] = {1, 2, 3, 4};

__attribute__((noinline)) static void scribble(void) {
  volatile unsigned below[16];
  for (int i = 0; i != 16; ++i)
    below[i] = 0xdeadbeef;
  __asm__ volatile(".irp n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15\n"
                   "mov r\\n, -77\n"
                   ".endr"
                   :
                   :
                   : "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9",
                     "r10", "r11", "r12", "r13", "r14", "r15");
}

static void tick(void) {
  unsigned char waited[4], abandoned[4];
  SReg one, other;
  sreg_request(one, waited, bytes, 4);
  sreg_request(other, abandoned, bytes, 4);
  scribble();
  if (sreg_wait(one) != 10)
    __builtin_trap();
}

__attribute__((constructor(101))) static void install(void) {
  r0_on_interrupt(R0_TIMER, tick);
}
