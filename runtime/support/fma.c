//===- fma.c - Multiply and add with one rounding -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib's own rounds twice, so it would disagree with the constant folder.
//
//===----------------------------------------------------------------------===//

#include <float.h>
#include <math.h>
#include <stdint.h>

typedef unsigned _BitInt(128) Wide;

/// Digits * 2^Exponent.
struct Scaled {
  Wide Digits;
  int Exponent;
};

static struct Scaled magnitude(double X) {
  int Exponent;
  uint64_t Digits = frexp(fabs(X), &Exponent) * 0x1p53;
  return (struct Scaled){Digits, Exponent - 53};
}

/// Gives \p X a larger or smaller exponent. If bits fall off, the lowest one is
/// set, which is all that rounding needs to know of them.
static Wide rescale(struct Scaled X, int Exponent) {
  int Shift = Exponent - X.Exponent;
  if (X.Digits == 0 || Shift > 127)
    return X.Digits != 0;
  if (Shift <= 0)
    return X.Digits << -Shift;
  return X.Digits >> Shift | (X.Digits << (128 - Shift) != 0);
}

static int max(int A, int B) { return A > B ? A : B; }

/// The power of two just above \p X.
static int top(struct Scaled X) {
  return X.Exponent + 128 - __builtin_clzg(X.Digits);
}

/// X * Y + Z, in a format of \p Precision bits whose least value is 2^Least.
static double fuse(double X, double Y, double Z, int Precision, int Least) {
  if (!isfinite(X) || !isfinite(Y) || X == 0 || Y == 0)
    return X * Y + Z;
  if (!isfinite(Z))
    return Z;

  struct Scaled A = magnitude(X), B = magnitude(Y), C = magnitude(Z);
  struct Scaled Product = {A.Digits * B.Digits, A.Exponent + B.Exponent};

  // The larger term keeps all its bits, and there is room for a carry.
  int Exponent = (Z == 0 ? top(Product) : max(top(Product), top(C))) - 126;
  Wide Left = rescale(Product, Exponent), Right = rescale(C, Exponent);
  int Negative = (X < 0) != (Y < 0);
  struct Scaled Sum = {Left + Right, Exponent};
  if (Negative != (Z < 0)) {
    if (Left == Right)
      return 0;
    Sum.Digits = Left > Right ? Left - Right : Right - Left;
    Negative ^= Left < Right;
  }

  // Two bits beyond the result round it to the nearest, and a tie to even.
  int Last = max(top(Sum) - Precision, Least);
  uint64_t Digits = rescale(Sum, Last - 2);
  double Result = ldexp((Digits + 1 + (Digits >> 2 & 1)) >> 2, Last);
  return Negative ? -Result : Result;
}

double fma(double X, double Y, double Z) {
  return fuse(X, Y, Z, DBL_MANT_DIG, DBL_MIN_EXP - DBL_MANT_DIG);
}

float fmaf(float X, float Y, float Z) {
  return fuse(X, Y, Z, FLT_MANT_DIG, FLT_MIN_EXP - FLT_MANT_DIG);
}
