//===- reals.c - Reading real numbers -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "reals.h"
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { PrefixSize = sizeof "-0x" - 1, HugeExponent = 100000000 };

static char *getDigits(struct R0Real *Real) { return Real->Text + PrefixSize; }

static void addDigit(struct R0Real *Real, char Digit) {
  Real->HasDigits = true;
  Real->Places -= Real->Part == R0RealFraction;
  if (Real->Count > R0RealDigits) {
    // Rounding needs to know only whether any later digit is set.
    ++Real->Places;
    if (Digit != '0')
      getDigits(Real)[R0RealDigits] = '1';
  } else if (Real->Count != 0 || Digit != '0') {
    getDigits(Real)[Real->Count++] = Digit;
  }
}

static bool extendSignificand(struct R0Real *Real, int C) {
  if (Real->Part < R0RealWhole)
    Real->Part = R0RealWhole;
  if (Real->IsHex ? isxdigit(C) : isdigit(C))
    addDigit(Real, C);
  else if (C == '.' && Real->Part == R0RealWhole)
    Real->Part = R0RealFraction;
  else if (C == (Real->IsHex ? 'p' : 'e') && Real->HasDigits)
    Real->Part = R0RealExponentStart;
  else
    return false;
  return true;
}

static bool extendExponent(struct R0Real *Real, int C) {
  if (Real->Part == R0RealExponentStart && (C == '+' || C == '-'))
    Real->HasNegativeExponent = C == '-';
  else if (!isdigit(C))
    return false;
  else if (Real->Exponent < HugeExponent)
    Real->Exponent = Real->Exponent * 10 + C - '0';
  Real->Part = R0RealExponent;
  return true;
}

bool __r0_extend_real(struct R0Real *Real, unsigned Character) {
  if (Character == 0 || Character > 127)
    return false;
  int C = tolower(Character);
  if (Real->Part <= R0RealSigned && !Real->Word && (C == 'i' || C == 'n'))
    Real->Word = C == 'i' ? "infinity" : "nan";

  if (Real->Word) {
    if (C != Real->Word[Real->Count])
      return false;
    getDigits(Real)[Real->Count++] = C;
  } else if (Real->Part == R0RealStart && (C == '+' || C == '-')) {
    Real->IsNegative = C == '-';
    Real->Part = R0RealSigned;
  } else if (Real->Part <= R0RealSigned && C == '0') {
    Real->HasDigits = true;
    Real->Part = R0RealZero;
  } else if (Real->Part == R0RealZero && C == 'x') {
    Real->IsHex = true;
    Real->HasDigits = false;
    Real->Part = R0RealWhole;
  } else {
    return Real->Part < R0RealExponentStart ? extendSignificand(Real, C)
                                            : extendExponent(Real, C);
  }
  return true;
}

const char *__r0_finish_real(struct R0Real *Real) {
  char *Start = getDigits(Real), *End = Start + Real->Count;
  if (Real->Word) {
    if (Real->Count != 3 && Real->Word[Real->Count] != '\0')
      return NULL;
  } else {
    if (!Real->HasDigits)
      return NULL;
    if (Real->Count == 0)
      *End++ = '0';
    *End++ = Real->IsHex ? 'p' : 'e';
    __itoa((Real->HasNegativeExponent ? -Real->Exponent : Real->Exponent) +
               Real->Places * (Real->IsHex ? 4 : 1),
           End, 10);
  }
  if (Real->IsHex)
    memcpy(Start -= 2, "0x", 2);
  if (Real->IsNegative)
    *--Start = '-';
  return Start;
}

/// Multiplies the decimal digits from \p First to \p End, adds \p Carry, and
/// returns where they now start.
static char *multiply(char *First, char *End, unsigned Factor, unsigned Carry) {
  for (; End > First || Carry != 0; Carry /= 10) {
    if (--End >= First)
      Carry += (*End - '0') * Factor;
    *End = '0' + Carry % 10;
  }
  return End;
}

/// Whether the number at \p Text is smaller (-1) or larger (1) in magnitude
/// than \p Tie, which lies halfway between two floats and is its nearest
/// double.
__attribute__((noinline)) static int compareWithTie(const char *Text,
                                                    uint64_t Tie) {
  struct R0Real Real = {0};
  while (isspace((unsigned char)*Text))
    ++Text;
  while (__r0_extend_real(&Real, *Text))
    ++Text;
  char *Digits = getDigits(&Real);
  while (Digits[Real.Count - 1] == '0')
    Digits[--Real.Count] = '\0';

  // The tie takes at most seven digits, so a run of 0 or of f follows them.
  if (Real.IsHex)
    return Real.Count <= 8 ? 0 : Digits[8] == 'f' ? -1 : 1;

  // The two are too close to differ in their number of places. Halving has the
  // same digits as multiplying by five.
  char Exact[160], *End = Exact + sizeof Exact - 1;
  char *First = multiply(End, End, 0, 1 << 24 | (Tie >> 28 & 0xffffff));
  int Exponent = (Tie >> 52 & 0x7ff) - 1023 - 24;
  for (int I = 0; I != abs(Exponent); ++I)
    First = multiply(First, End, Exponent < 0 ? 5 : 2, 0);
  while (End[-1] == '0')
    --End;
  *End = '\0';
  int Order = strcmp(Digits, First);
  return (Order > 0) - (Order < 0);
}

union Double {
  double Value;
  uint64_t Bits;
};

static double step(union Double X, int Steps) {
  X.Bits += Steps;
  return X.Value;
}

float __r0_round_to_float(double Value, const char *Text) {
  union Double X = {Value};
  // Rounding twice goes wrong only if the first time lands on a tie.
  if (X.Bits % (1 << 28) == 0 && isnormal(Value) &&
      (float)step(X, -1) != (float)step(X, 1))
    Value = step(X, compareWithTie(Text, X.Bits));
  float Result = Value;
  if (Value > -FLT_MIN && Value < FLT_MIN && Result != Value)
    errno = ERANGE;
  return Result;
}

const char *__r0_skip_nan_payload(const char *Text) {
  if (*Text != '(')
    return Text;
  const char *End = Text + 1;
  while (isalnum((unsigned char)*End) || *End == '_')
    ++End;
  return *End == ')' ? End + 1 : Text;
}
