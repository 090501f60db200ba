//===- divide.c - 64-bit division -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// compiler-rt finds one bit of the quotient at a time. R0 divides words in one
// cycle, so this is long division with digits of 16 bits. The signed routines
// are compiler-rt's, and call these.
//
//===----------------------------------------------------------------------===//

#include <stdint.h>

/// The next digit of a quotient, whose remainder so far is \p Rest. \p Divisor
/// has its top bit set, so the estimate is at most two too large.
static uint32_t divideDigit(uint32_t *Rest, uint32_t Digit, uint32_t Divisor) {
  uint32_t Quotient = *Rest / (Divisor >> 16);
  int64_t Left = ((uint64_t)*Rest << 16 | Digit) - (uint64_t)Quotient * Divisor;
  for (; Left < 0; Left += Divisor)
    --Quotient;
  *Rest = Left;
  return Quotient;
}

/// The quotient must fit in a word.
static uint32_t divideByWord(uint64_t Dividend, uint32_t Divisor) {
  int Shift = __builtin_clz(Divisor);
  Dividend <<= Shift;
  Divisor <<= Shift;
  uint32_t Rest = Dividend >> 32;
  uint32_t High = divideDigit(&Rest, (uint32_t)Dividend >> 16, Divisor);
  return High << 16 | divideDigit(&Rest, Dividend & 0xffff, Divisor);
}

uint64_t __udivdi3(uint64_t Dividend, uint64_t Divisor) {
  uint32_t High = Dividend >> 32, Low = Dividend, Word = Divisor;
  if (Divisor >> 32 == 0) {
    // Either division traps if the divisor is zero.
    if (High == 0)
      return Low / Word;
    uint64_t Rest = (uint64_t)(High % Word) << 32 | Low;
    return (uint64_t)(High / Word) << 32 | divideByWord(Rest, Word);
  }
  if (Dividend < Divisor)
    return 0;

  // The divisor's top 32 bits give an estimate that is right, or one too large.
  int Shift = __builtin_clz(Divisor >> 32);
  uint32_t Top = Divisor << Shift >> 32;
  uint32_t Quotient = (divideByWord(Dividend >> 1, Top) >> (31 - Shift)) - 1;
  return (uint64_t)Quotient + (Dividend - Quotient * Divisor >= Divisor);
}

uint64_t __umoddi3(uint64_t Dividend, uint64_t Divisor) {
  return Dividend - __udivdi3(Dividend, Divisor) * Divisor;
}

uint64_t __udivmoddi4(uint64_t Dividend, uint64_t Divisor, uint64_t *Rest) {
  uint64_t Quotient = __udivdi3(Dividend, Divisor);
  if (Rest)
    *Rest = Dividend - Quotient * Divisor;
  return Quotient;
}
