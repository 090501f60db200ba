//===- no_multiplier.c - For a machine without mul ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <stdint.h>

/// One turn for each bit of the smaller factor.
#define MULTIPLY(Type)                                                         \
  Type Product = 0, Small = X < Y ? X : Y, Large = X ^ Y ^ Small;              \
  for (; Small; Small >>= 1, Large <<= 1)                                      \
    if (Small & 1)                                                             \
      Product += Large;                                                        \
  return Product

uint32_t __mulsi3(uint32_t X, uint32_t Y) { MULTIPLY(uint32_t); }

uint64_t __muldi3(uint64_t X, uint64_t Y) { MULTIPLY(uint64_t); }
