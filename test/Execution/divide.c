// 64-bit division, on every pair of a set of edge values and on seeded ones of
// every width. Multiplication checks it.

// RUN: %execute(-O1)
// RUN: not %simulate %t zero 2>&1 | FileCheck %s
// CHECK: division by zero

#include "check.h"

OPAQUE void check(uint64_t a, uint64_t b) {
  uint64_t quotient = a / b, rest = hide(a) % b, product;
  assert(!__builtin_mul_overflow(quotient, b, &product) && product <= a);
  assert(a - product == rest && rest < b);
}

static uint64_t next(void) {
  static uint64_t state = 1;
  state ^= state << 13, state ^= state >> 7, state ^= state << 17;
  return state;
}

static uint64_t edge(int n) {
  static const uint64_t digits[] = {0, 1, 0x8000, 0xffff};
  return digits[n & 3] | digits[n >> 2 & 3] << 16 | digits[n >> 4 & 3] << 32 |
         digits[n >> 6] << 48;
}

int main(int argc, char **argv) {
  check(1ull << 40, argc == 1);
  for (int a = 0; a < 256; ++a)
    for (int b = 1; b < 256; ++b)
      check(edge(a), edge(b));
  for (int round = 0; round < 40000; ++round) {
    uint64_t b = (next() | 1ull << 63) >> round % 64, a = next() >> next() % 40;
    check(a, b);
    check(a - a % b - 1, b);
  }
  assert(hide(-7000000000) / 2000000000 == -3 &&
         hide(-7000000000) % 2000000000 == -1000000000);
  assert(hide(INT64_MIN) / hide(INT64_MAX) == -1);
}
