// _BitInt, _Complex and _Float16, and conversions between integers and floats.

// RUN: %execute_each()

#include "check.h"
#include <complex.h>

typedef _BitInt(5) s5;
typedef unsigned _BitInt(37) u37;
typedef _BitInt(100) s100;
typedef unsigned _BitInt(128) u128;

OPAQUE s5 halve(s5 x) { return x / (s5)2; }
OPAQUE u37 square(u37 x) { return x * x; }
OPAQUE s100 product(s100 a, s100 b) { return a * b; }
OPAQUE s100 quotient(s100 a, s100 b) { return a / b; }
OPAQUE u128 shift_left(u128 x, int by) { return x << by; }
OPAQUE s100 shift_right(s100 x, int by) { return x >> by; }
OPAQUE u128 modulo(u128 a, u128 b) { return a % b; }
OPAQUE double to_double(s100 x) { return x; }
OPAQUE s100 from_double(double x) { return x; }

OPAQUE double complex times(double complex a, float complex b) { return a * b; }
OPAQUE float complex over(float complex a, float complex b) { return a / b; }
OPAQUE _Complex int gaussian(_Complex int a) { return a * ~a; }

OPAQUE _Float16 half_sum(_Float16 a, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, a);
  return a + __builtin_va_arg(list, _Float16);
}

int main(void) {
  assert(halve(-15) == -7);
  assert(square(0x100001) == 0x200001);
  s100 big = product(-0x123456789abcll, 0x10000000001ll);
  assert(quotient(big, 0x10000000001ll) == -0x123456789abcll);
  assert(shift_right(big, 64) == -0x123457);
  assert(modulo(shift_left(1, 127), 1000000007) == 639816142);
  assert(to_double(-((s100)1 << 90)) == -0x1p90 &&
         from_double(0x1p70) == (s100)1 << 70);

  assert(times(1 + 2 * I, 3 + 4 * I) == -5 + 10 * I);
  assert(over(-4 + 8 * I, 2 + 2 * I) == 1 + 3 * I &&
         cabs(hide(3.) + 4 * I) == 5);
  assert(gaussian((_Complex int){3, 4}) == 25);

  assert(half_sum(1.5f16, 0.25f16) == 1.75f16);
  assert((_Float16)hide(2049.0) == 2048 && (int)hide(-3.5f16) == -3);
  assert((float)hide(~0ull) == 0x1p64f &&
         (unsigned long long)hide(0x1p63) == 1ull << 63);
  assert((double)hide(~0u) == 4294967295.0 &&
         (long long)hide(-0x1p40f) == -(1ll << 40));
}
