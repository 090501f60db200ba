//===- no_divider.c - For a machine without div ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// compiler-rt's would need a multiplier, and would not trap on zero.
//
//===----------------------------------------------------------------------===//

#include <stdint.h>

struct Division {
  uint32_t Quotient, Rest;
};

static struct Division divide(uint32_t Rest, uint32_t Divisor) {
  if (!Divisor)
    __builtin_trap();
  uint32_t Quotient = 0, Bit = 1;
  for (; Divisor <= Rest >> 1; Divisor <<= 1)
    Bit <<= 1;
  for (; Bit; Bit >>= 1, Divisor >>= 1)
    if (Rest >= Divisor) {
      Rest -= Divisor;
      Quotient |= Bit;
    }
  return (struct Division){Quotient, Rest};
}

/// \p Value, negated if \p Sign is negative.
static uint32_t withSign(uint32_t Value, int32_t Sign) {
  return Sign < 0 ? -Value : Value;
}

uint32_t __udivsi3(uint32_t X, uint32_t Y) { return divide(X, Y).Quotient; }

uint32_t __umodsi3(uint32_t X, uint32_t Y) { return divide(X, Y).Rest; }

int32_t __divsi3(int32_t X, int32_t Y) {
  return withSign(divide(withSign(X, X), withSign(Y, Y)).Quotient, X ^ Y);
}

int32_t __modsi3(int32_t X, int32_t Y) {
  return withSign(divide(withSign(X, X), withSign(Y, Y)).Rest, X);
}
