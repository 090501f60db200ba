// A program with its own start-up code and no heap can still use atexit.
// RUN: %r0cc -O2 -nostdlib %s -lc -o %t && r0-sim %t

#include <stdlib.h>

static int Status = 1;
static void succeed(void) { Status = 0; }

void _exit(int Ignored) {
  __asm__ volatile("mov r1, %0\n\thostcall 0" : : "r"(Status) : "r1");
  __builtin_trap();
}

__asm__(".globl _start\n_start: li sp, __stack_top\ncall begin");

void begin(void) {
  atexit(succeed);
  exit(0);
}
