// Frames on each side of 32 KB, 64 KB and 1 MB, with stack arguments coming in
// and going out, while more values are live than there are registers.

// RUN: %execute_each(-fomit-frame-pointer)
// RUN: %execute(-O2 -fno-omit-frame-pointer)
// RUN: %execute(-O2 -mllvm -regalloc=greedy)

#include "check.h"

volatile int source[48];

OPAQUE int last_two(int a, int b, int c, int d, int e, int f, int g, int h,
                    int i, int j) {
  return i - j;
}

#define LOAD(n) int v##n = source[n];
#define CHECK(n) sum += v##n ^ source[n];

#define FRAME(Name, Bytes, ...)                                                \
  OPAQUE int Name(int a, int b, int c, int d, int e, int f, int g, int h,      \
                  int i, long long j) {                                        \
    volatile int first = 1;                                                    \
    volatile char buffer[Bytes];                                               \
    volatile int last = 2;                                                     \
    int sum = 0;                                                               \
    REPEAT32(LOAD)                                                             \
    /* No register is free to hold these addresses. */                         \
    buffer[0] = i;                                                             \
    buffer[Bytes / 2] = first;                                                 \
    buffer[Bytes - 1] = last;                                                  \
    first = j >> 32;                                                           \
    __VA_ARGS__;                                                               \
    REPEAT32(CHECK)                                                            \
    return sum == 0 && buffer[0] == 9 && buffer[Bytes / 2] == 1 &&             \
           buffer[Bytes - 1] == 2 && first == 5 && (int)j == 6 && a + h == 9;  \
  }

#define CALLS                                                                  \
  escape(buffer);                                                              \
  sum = last_two(a, b, c, d, e, f, g, h, i, 9)
FRAME(leaf_below_32k, 32600)
FRAME(leaf_32k, 32768)
FRAME(leaf_1m, 1100000)
FRAME(caller_below_32k, 32700, CALLS)
FRAME(caller_64k, 65536, CALLS)
FRAME(dynamic_1m, 1100000, escape(__builtin_alloca(a)); CALLS)
FRAME(realigned_64k, 70000, _Alignas(64) char line[a];
      _Alignas(64) char fixed[4]; escape(line); assert(aligned_to(fixed, 64));
      CALLS)

int main(void) {
  for (int i = 0; i < 48; ++i)
    source[i] = i * 0x01010101;
#define RUN(Name) assert(Name(1, 2, 3, 4, 5, 6, 7, 8, 9, 0x500000006))
  RUN(leaf_below_32k);
  RUN(leaf_32k);
  RUN(leaf_1m);
  RUN(caller_below_32k);
  RUN(caller_64k);
  RUN(dynamic_1m);
  RUN(realigned_64k);
}
