// The routines that the compiler calls though no header declares them.

// RUN: %execute_each()

#include "check.h"

typedef _BitInt(128) wide;
static const wide most = ~(unsigned _BitInt(128))0 >> 1, least = -most - 1;

OPAQUE void multiply(wide a, wide b, int overflows) {
  wide product;
  assert(__builtin_mul_overflow(a, b, &product) == overflows);
  assert(product == (wide)((unsigned _BitInt(128))a * b));
}

int main(void) {
  wide half = (wide)1 << 63;
  multiply(3, -4, 0), multiply(0, least, 0), multiply(least, 1, 0);
  multiply(most, -1, 0), multiply(least, -1, 1), multiply(least, least, 1);
  multiply(half, -2 * half, 0), multiply(half, 2 * half, 1);
  multiply(-half, -2 * half, 1), multiply(2 * half, 2 * half, 1);
  multiply(most / 3, 3, 0), multiply(most / 3 + 1, 3, 1);

  assert(__builtin_roundeven(hide(2.5)) == 2);
  assert(__builtin_roundevenf(hide(-3.5f)) == -4);
  __builtin___clear_cache((char *)&half, (char *)(&half + 1));
}
