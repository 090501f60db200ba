// fma and fmaf give the host's bits on seeded values that cancel, tie, overflow
// and underflow.

// RUN: clang -O1 -fno-builtin %s -lm -o %t.host && %t.host > %t.expected
// RUN: %execute(-O1 -fno-builtin) | diff %t.expected -

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static uint64_t state = 1;

static uint64_t next(void) {
  state ^= state << 13, state ^= state >> 7, state ^= state << 17;
  return state;
}

// Few digits make ties likely.
static double pick(int digits, int spread) {
  int kept = next() % 2 ? digits : 1 + next() % digits;
  double x = next() >> (64 - kept);
  x = ldexp(x, (int)(next() % (2 * spread)) - spread - kept);
  return next() % 2 ? -x : x;
}

static uint64_t mix(uint64_t hash, double x) {
  uint64_t bits = 0;
  if (!isnan(x))
    memcpy(&bits, &x, sizeof x);
  return ((hash << 7 | hash >> 57) ^ bits) * 0x100000001b3;
}

int main(void) {
  const int spreads[] = {2, 30, 80, 150, 560, 1080};
  for (int i = 0; i < 6; ++i) {
    uint64_t hash = 0;
    for (int round = 0; round < 1000; ++round) {
      double x = pick(53, spreads[i]), y = pick(53, spreads[i]),
             z = pick(53, spreads[i]);
      hash = mix(mix(hash, fma(x, y, z)), fma(x, y, -(x * y)));
      float a = pick(24, spreads[i]), b = pick(24, spreads[i]),
            c = pick(24, spreads[i]);
      hash = mix(mix(hash, fmaf(a, b, c)), fmaf(a, b, -(a * b)));
    }
    printf("%llx\n", (unsigned long long)hash);
  }
}
