//===- workload.h - What the drivers share ------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_BENCH_WORKLOAD_H
#define R0_BENCH_WORKLOAD_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(Condition)                                                     \
  do {                                                                         \
    if (!(Condition)) {                                                        \
      fputs("failed: " #Condition "\n", stderr);                               \
      exit(1);                                                                 \
    }                                                                          \
  } while (0)

// Another value gives other data of the same kind.
#ifndef WORKLOAD_SEED
#define WORKLOAD_SEED 1
#endif

enum { MaxInput = 1 << 18 };

/// All of standard input, followed by a zero byte.
static inline char *readInput(int *Size) {
  static char Input[MaxInput];
  *Size = fread(Input, 1, MaxInput, stdin);
  REQUIRE(*Size < MaxInput);
  return Input;
}

/// The same 16-bit numbers on every machine, which rand() does not give.
static inline uint32_t nextRandom(void) {
  static uint32_t State = WORKLOAD_SEED;
  State = State * 1664525 + 1013904223;
  return State >> 16;
}

/// Adds a number to a digest, by its value and so in any byte order.
static inline uint32_t mix(uint32_t Digest, uint32_t Value) {
  return (Digest << 5 | Digest >> 27) * 9 + Value;
}

static inline void printDigest(uint32_t Digest) {
  printf("%08lx\n", (unsigned long)Digest);
}

#endif // R0_BENCH_WORKLOAD_H
