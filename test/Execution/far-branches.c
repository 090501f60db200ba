// Branches over more code than their 16 bits reach, forwards and backwards.

// RUN: %execute_each()

#include "check.h"

// 160 KB of code that does nothing.
#define FILLER asm volatile("jump 1f\n.space 160000\n1:")

OPAQUE int forward(int a, unsigned b) {
  int path = 0;
  if (a < 3) {
    FILLER;
    path |= 1;
  }
  if (b >= 7) {
    FILLER;
    path |= 2;
  }
  if (a == (int)b) {
    FILLER;
    path |= 4;
  }
  return path;
}

OPAQUE int backward(long long n) {
  int rounds = 0;
#pragma nounroll
  do {
    FILLER;
    rounds += hide(1);
  } while (--n > 0);
  return rounds;
}

OPAQUE int table(int n) {
  switch (n) {
  case 0:
    FILLER;
    return hide(10);
  case 1:
    escape(0);
    return 11;
  case 2:
    FILLER;
    escape(0);
    return 12;
  case 3:
    return hide(13) + n;
  case 4:
    return backward(n);
  default:
    return -1;
  }
}

int main(void) {
  assert(forward(5, 0) == 0 && forward(-1, 0) == 1 && forward(5, -1) == 2);
  assert(forward(-1, -1) == 7);
  assert(backward(3) == 3);
  assert(table(0) == 10 && table(1) == 11 && table(2) == 12 && table(3) == 16);
  assert(table(4) == 4 && table(5) == -1 && table(-1) == -1);
}
