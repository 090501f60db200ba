// longjmp restores the callee-saved registers and the stack, and what was spilled
// before setjmp survives the code that ran after it.

// RUN: %execute_each()

#include "check.h"
#include <setjmp.h>

jmp_buf buffer;
volatile int source[48];

#define LOAD(n) int v##n = source[n];
#define CHECK(n) assert(v##n == n);
#define LOAD_OTHER(n) int w##n = ~source[n];
#define CHECK_OTHER(n) assert(w##n == ~n);

OPAQUE void dive(int depth, int value) {
  REPEAT32(LOAD_OTHER)
  escape(__builtin_alloca(depth));
  depth ? dive(depth - 1, value) : longjmp(buffer, value);
  REPEAT32(CHECK_OTHER)
}

OPAQUE void catcher(void) {
  REPEAT32(LOAD)
  volatile int returns = 0;
  switch (setjmp(buffer)) {
  case 0: {
    REPEAT32(LOAD_OTHER)
    dive(++returns, 0);
    REPEAT32(CHECK_OTHER)
    abort();
  }
  case 1:
    dive(++returns, -7);
    abort();
  case -7:
    REPEAT32(CHECK)
    assert(returns == 2);
    return;
  }
  abort();
}

int main(void) {
  for (int i = 0; i < 48; ++i)
    source[i] = i;
  REPEAT32(LOAD)
  catcher();
  REPEAT32(CHECK)
}
