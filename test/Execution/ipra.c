// With -enable-ipra a caller keeps values in whatever its callee leaves alone.

// DEFINE: %{ipra} = -mllvm -enable-ipra
// RUN: %execute_each(%{ipra})
// RUN: %execute(-O2 %{ipra} -mllvm -regalloc=greedy)
// RUN: %execute(-O2 %{ipra} -flto)
// RUN: %execute(-O2 %{ipra} -flto -mllvm -regalloc=greedy)

#include "check.h"
#include <stdio.h>

#define LOCAL __attribute__((noinline)) static

// Calls with more values live than there are callee-saved registers.
#define DECLARE(N) int v##N = hide(N);
#define CHECK(N) assert(v##N == N);
#define AROUND(Call)                                                           \
  do {                                                                         \
    REPEAT32(DECLARE)                                                          \
    Call;                                                                      \
    REPEAT32(CHECK)                                                            \
  } while (0)

static volatile int one = 1;
static char text[32];

// A local function that is never tail-called must still save ra.
LOCAL void leaf(int *p) { *p += one; }
LOCAL void middle(int *p) {
  leaf(p);
  leaf(p);
  *p *= 2;
}

// What a tail call clobbers counts as its caller's doing.
LOCAL int format(int n) { return snprintf(text, sizeof text, "%d", n); }
static int (*volatile pointer)(int) = format;
LOCAL int indirect(int n) { return pointer(n); }
LOCAL int chained(int n) { return format(n + 1); }
LOCAL double library(double a, double b) { return a / b; }

// Where these are the caller's fp and base pointer, they must survive.
LOCAL void crowded(int *p) {
#ifdef __OPTIMIZE__ // Otherwise it has a frame pointer of its own.
  asm volatile("mov r27, 0; mov r28, 0" ::: "r27", "r28");
#endif
  *p += one;
}
LOCAL int realigned(int n) {
  _Alignas(64) int fixed = 5;
  int variable[n];
  variable[0] = 7;
  crowded(&fixed);
  crowded(variable);
  return fixed + variable[0];
}

// This declares no clobbers.
__attribute__((naked)) LOCAL void naked(void) {
  asm(".irp n, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n"
      "mov r\\n, -1\n"
      ".endr\n"
      "ret");
}

int main(void) {
  int x = one;
  AROUND(middle(&x));
  assert(x == 6);
  AROUND(x = format(hide(12345)));
  assert(x == 5);
  AROUND(x = indirect(hide(123)));
  assert(x == 3);
  AROUND(x = chained(hide(99)));
  assert(x == 3);
  AROUND(x = library(hide(7.0), hide(3.0)));
  assert(x == 2);
  assert(realigned(hide(3)) == 14);
  AROUND(naked());
}
