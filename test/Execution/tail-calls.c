// Tail calls use no stack: these chains are far deeper than the stack allows.

// RUN: %execute_each()

#include "check.h"

enum { Depth = 1200000 };

int odd(int n, int a, int b);
__attribute__((noinline)) int even(int n, int a, int b) {
  if (n == 0)
    return a;
  __attribute__((musttail)) return odd(n - 1, b, a);
}
int (*volatile indirect)(int, int, int) = even;
__attribute__((noinline)) int odd(int n, int a, int b) {
  volatile int frame[4] = {a};
  __attribute__((musttail)) return indirect(n - 1, frame[0], b);
}

// The stack arguments change places, so each must be read before it is written.
#define EIGHT int n, int a, int b, int c, int d, int e, int f, int g
OPAQUE int rotate(EIGHT, int x, int y, int z) {
  if (n == 0)
    return 100 * x + 10 * y + z;
  __attribute__((musttail)) return rotate(n - 1, a, b, c, d, e, f, g, y, z, x);
}

// These must not become tail calls: the callee needs the caller's frame, or more
// stack arguments than the caller was given.
struct large {
  int x[4];
};
OPAQUE int read_copy(struct large l) {
  volatile int clobber[16] = {0};
  return l.x[3] + clobber[0];
}
OPAQUE int pass_copy(int n) { return read_copy((struct large){{0, 0, 0, n}}); }
OPAQUE int grow(int n) { return rotate(0, 0, 0, 0, 0, 0, 0, 0, n, 5, 6); }

int main(void) {
  assert(even(2 * Depth + 2, 1, 2) == 2);
  assert(rotate(Depth + 1, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3) == 231);
  assert(pass_copy(4) == 4);
  assert(grow(4) == 456);
}
