// The overflow and bit-counting builtins, on edge values of 32 and 64 bits. The
// compiler's constant folder, which no backend code touches, gives the answers.

// RUN: %execute_each()

#include "check.h"
#include <limits.h>

#define UNARY(Name, x) assert(__builtin_##Name(hide(x)) == __builtin_##Name(x))
#define BITS(x)                                                                \
  UNARY(clz, x);                                                               \
  UNARY(ctz, x);                                                               \
  UNARY(popcount, x);                                                          \
  UNARY(parity, x);                                                            \
  UNARY(ffs, x);                                                               \
  UNARY(clrsb, x);                                                             \
  UNARY(bswap32, x);                                                           \
  UNARY(bitreverse32, x);                                                      \
  assert(__builtin_rotateleft32(x, hide(37)) == __builtin_rotateleft32(x, 5))
#define BITS64(x)                                                              \
  UNARY(clzll, x);                                                             \
  UNARY(ctzll, x);                                                             \
  UNARY(popcountll, x);                                                        \
  UNARY(parityll, x);                                                          \
  UNARY(ffsll, x);                                                             \
  UNARY(clrsbll, x);                                                           \
  UNARY(bswap64, x);                                                           \
  UNARY(bitreverse64, x);                                                      \
  assert(__builtin_rotateright64(x, hide(37)) == __builtin_rotateright64(x, 37))

#define OVERFLOWS(Operation, Type, a, b, Overflows, Result)                    \
  {                                                                            \
    Type result;                                                               \
    assert(__builtin_##Operation##_overflow(hide(a), hide(b), &result) ==      \
           Overflows);                                                         \
    assert(result == (Type)(Result));                                          \
  }

int main(void) {
  BITS(1u);
  BITS(0x80000000u);
  BITS(0xffffffffu);
  BITS(0x00f31200u);
  BITS64(1ull);
  BITS64(1ull << 32);
  BITS64(1ull << 63);
  BITS64(0x0123456789abcde0ull);
  UNARY(ffs, 0);
  UNARY(ffsll, 0ll);
  UNARY(bswap16, 0x1280);

  OVERFLOWS(add, int, INT_MAX, 1, 1, INT_MIN);
  OVERFLOWS(add, int, INT_MAX, -1, 0, INT_MAX - 1);
  OVERFLOWS(add, unsigned, UINT_MAX, 1u, 1, 0);
  OVERFLOWS(sub, int, 0, INT_MIN, 1, INT_MIN);
  OVERFLOWS(sub, unsigned, 0u, 1u, 1, UINT_MAX);
  OVERFLOWS(mul, int, 65536, -32768, 0, INT_MIN);
  OVERFLOWS(mul, int, 65536, 32768, 1, INT_MIN);
  OVERFLOWS(mul, unsigned, 65536u, 65536u, 1, 0);
  OVERFLOWS(mul, signed char, 16, 8, 1, -128);
  OVERFLOWS(add, long long, LLONG_MAX, 1ll, 1, LLONG_MIN);
  OVERFLOWS(add, uint64_t, 0xffffffffull, 1ull, 0, 1ull << 32);
  OVERFLOWS(sub, long long, LLONG_MIN, 1ll, 1, LLONG_MAX);
  OVERFLOWS(mul, long long, 1ll << 32, -(1ll << 31), 0, LLONG_MIN);
  OVERFLOWS(mul, long long, LLONG_MIN, -1ll, 1, LLONG_MIN);
  OVERFLOWS(mul, uint64_t, 1ull << 32, 1ull << 32, 1, 0);
  // Mixed signs need a product of 65 bits.
  OVERFLOWS(mul, uint64_t, -1ll, 3ull, 1, -3);
  OVERFLOWS(mul, uint64_t, 3ll, 1ull << 62, 0, 3ull << 62);

  assert(__builtin_elementwise_add_sat(hide(INT_MAX), 5) == INT_MAX);
  unsigned long long before = __builtin_readcyclecounter();
  assert(__builtin_readcyclecounter() > before);
}
