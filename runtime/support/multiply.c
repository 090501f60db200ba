//===- multiply.c - 128-bit multiplication that reports overflow ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The backend passes each operand in words, where C would pass an address.
//
//===----------------------------------------------------------------------===//

#include <stdint.h>

typedef unsigned _BitInt(128) Wide;

static Wide magnitude(uint64_t Low, int64_t High) {
  Wide Bits = (Wide)High << 64 | Low;
  return High < 0 ? -Bits : Bits;
}

void __muloti4(Wide *Result, uint64_t LeftLow, int64_t LeftHigh,
               uint64_t RightLow, int64_t RightHigh, int *Overflow) {
  int IsNegative = (LeftHigh < 0) != (RightHigh < 0);
  Wide Product, Most = ((Wide)1 << 127) - !IsNegative;
  *Overflow =
      __builtin_mul_overflow(magnitude(LeftLow, LeftHigh),
                             magnitude(RightLow, RightHigh), &Product) ||
      Product > Most;
  *Result = IsNegative ? -Product : Product;
}
