//===- tgamma.c - The gamma function --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib's own is exp(lgamma(x)), which misses even 4! and loses more digits as
// x grows. That is accurate only between 1 and 2, so this steps there first.
//
//===----------------------------------------------------------------------===//

#include <errno.h>
#include <math.h>

/// Past this, the result is infinite or zero.
static const double Limit = 200;

static double gammaOfFinite(double X) {
  if (X > Limit)
    return INFINITY;
  if (X < -Limit)
    return fmod(floor(X), 2) == 0 ? 0.0 : -0.0;

  int Steps = floor(X) - 1, Sign;
  double Result = exp(lgamma_r(X - Steps, &Sign));
  for (; Steps > 0; --Steps)
    Result *= X - Steps;
  for (; Steps < 0; ++Steps)
    Result /= X - (Steps + 1);
  return Result;
}

__attribute__((weak)) double tgamma(double X) {
  if (X < 0 && X == floor(X)) {
    errno = EDOM;
    return NAN;
  }
  if (!isfinite(X))
    return X;
  double Result = gammaOfFinite(X);
  if (isinf(Result) || Result == 0)
    errno = ERANGE;
  return Result;
}

__attribute__((weak)) float tgammaf(float X) {
  float Result = tgamma(X);
  if (isinf(Result) && isfinite(X))
    errno = ERANGE;
  return Result;
}
