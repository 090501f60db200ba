// Each node of a description in plain C, and the frame of a generated program.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __R0__
#include <r0/machine.h>
#endif

typedef uint32_t word;
#define S(x) ((int32_t)(x))
#define WIDE(x) ((int64_t)S(x))
#define INLINE static inline __attribute__((always_inline))
#define UNARY(name, value)                                                     \
  INLINE word n_##name(word x) { return value; }
#define BINARY(name, value)                                                    \
  INLINE word n_##name(word x, word y) { return value; }
#define TERNARY(name, value)                                                   \
  INLINE word n_##name(word x, word y, word z) { return value; }

INLINE word saturate(int64_t x) {
  return x < INT32_MIN ? INT32_MIN : x > INT32_MAX ? INT32_MAX : x;
}

INLINE word swap_groups(word x, word mask, int width) {
  return (x & mask) << width | (x >> width & mask);
}

static word memory[64];
// On the host, an address is an offset.
#ifdef __R0__
#define BASE ((word)memory)
#define AT(type, x) (*(type __attribute__((may_alias)) *)(x))
#else
#define BASE 0
#define AT(type, x) (*(type *)((char *)memory + (x)))
#endif

// clang-format off
BINARY(add, x + y)
BINARY(sub, x - y)
BINARY(mul, x * y)
BINARY(mulhs, WIDE(x) * WIDE(y) >> 32)
BINARY(mulhu, (uint64_t)x * y >> 32)
BINARY(sdiv, !y ? -1u : y == -1u ? -x : (word)(S(x) / S(y)))
BINARY(udiv, y ? x / y : -1u)
BINARY(srem, !y ? x : y == -1u ? 0 : (word)(S(x) % S(y)))
BINARY(urem, y ? x % y : x)
BINARY(and, x & y)
BINARY(or, x | y)
BINARY(xor, x ^ y)
BINARY(shl, x << y % 32)
BINARY(srl, x >> y % 32)
BINARY(sra, S(x) >> y % 32)
BINARY(rotl, x << y % 32 | x >> -y % 32)
BINARY(rotr, x >> y % 32 | x << -y % 32)
TERNARY(fshl, z % 32 ? x << z % 32 | y >> (32 - z % 32) : x)
TERNARY(fshr, z % 32 ? y >> z % 32 | x << (32 - z % 32) : y)
BINARY(smin, S(x) < S(y) ? x : y)
BINARY(smax, S(x) > S(y) ? x : y)
BINARY(umin, x < y ? x : y)
BINARY(umax, x > y ? x : y)
UNARY(abs, S(x) < 0 ? -x : x)
BINARY(abds, llabs(WIDE(x) - WIDE(y)))
BINARY(abdu, x > y ? x - y : y - x)
BINARY(saddsat, saturate(WIDE(x) + WIDE(y)))
BINARY(uaddsat, x + y < x ? -1u : x + y)
BINARY(ssubsat, saturate(WIDE(x) - WIDE(y)))
BINARY(usubsat, x > y ? x - y : 0)
UNARY(ctpop, __builtin_popcount(x))
UNARY(ctlz, x ? __builtin_clz(x) : 32)
UNARY(cttz, x ? __builtin_ctz(x) : 32)
UNARY(bswap, __builtin_bswap32(x))
UNARY(bitreverse, swap_groups(swap_groups(swap_groups(n_bswap(x), 0x0f0f0f0f, 4),
                                          0x33333333, 2), 0x55555555, 1))
BINARY(seteq, x == y)
BINARY(setne, x != y)
BINARY(setlt, S(x) < S(y))
BINARY(setle, S(x) <= S(y))
BINARY(setgt, S(x) > S(y))
BINARY(setge, S(x) >= S(y))
BINARY(setult, x < y)
BINARY(setule, x <= y)
BINARY(setugt, x > y)
BINARY(setuge, x >= y)
TERNARY(select, x ? y : z)
UNARY(load, AT(word, x))
UNARY(sextloadi16, AT(int16_t, x))
UNARY(zextloadi16, AT(uint16_t, x))
UNARY(sextloadi8, AT(int8_t, x))
UNARY(zextloadi8, AT(uint8_t, x))
BINARY(store, (AT(word, y) = x, 0))
BINARY(truncstorei16, (AT(uint16_t, y) = x, 0))
BINARY(truncstorei8, (AT(uint8_t, y) = x, 0))
// clang-format on

#define FUNCTION(name, value, ...)                                             \
  __attribute__((noinline)) word name(word a, word b, word c, word d) {        \
    enum { __VA_ARGS__ };                                                      \
    return value;                                                              \
  }
#ifdef __R0__
#define OPERATION(n, plain, wrapped, ...)                                      \
  FUNCTION(in_c##n, plain, __VA_ARGS__)                                        \
  FUNCTION(by_header##n, wrapped, __VA_ARGS__)
#else
#define OPERATION(n, plain, wrapped, ...)                                      \
  FUNCTION(in_c##n, plain, __VA_ARGS__)                                        \
  FUNCTION(by_header##n, plain, __VA_ARGS__)
#endif

static word mix(word x) { return n_rotl(x, 5) + x + 0x9e3779b9; }

static word sum(word (*function)(word, word, word, word), int accesses) {
  static const word edges[] = {0,  1,   2,   31,         32,         33,
                               -1, 255, 256, 0x7fffffff, 0x80000000, 0xffff};
  word state = 1, total = 0, in[4];
  for (int i = 0; i < 64; i++)
    memory[i] = state = mix(state);
  for (int round = 0; round < 300; round++) {
    for (int i = 0; i < 4; i++) {
      state = mix(state);
      in[i] = accesses                 ? (i == 1 ? BASE : state >> 8 & 60)
              : (state >> 9 & 15) < 12 ? edges[state >> 9 & 15]
                                       : state;
    }
    total = mix(total) ^ function(in[0], in[1], in[2], in[3]);
  }
  for (int i = 0; i < 64; i++)
    total = mix(total) ^ memory[i];
  return total;
}

#define CHECK(n, accesses)                                                     \
  printf("op%d: %x %x\n", n, (unsigned)sum(in_c##n, accesses),                 \
         (unsigned)sum(by_header##n, accesses))
