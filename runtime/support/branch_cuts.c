//===- branch_cuts.c - Complex roots and inverse functions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib's own ignore the sign of zero, so they land on the wrong side of their
// branch cuts. These use Kahan's formulas. They are weak, so that a program may
// replace any one.
//
//===----------------------------------------------------------------------===//

#include <complex.h>
#include <math.h>

static double complex swap(double complex Z) {
  return CMPLX(cimag(Z), creal(Z));
}

static double complex root(double complex Z) {
  double X = creal(Z), Y = cimag(Z);
  if (isinf(Y))
    return CMPLX(INFINITY, Y);
  if (X == 0 && Y == 0)
    return CMPLX(0, Y);
  // Scaling keeps the sum from overflowing, or losing digits as a subnormal.
  double Scale = fmax(fabs(X), fabs(Y)) > 1 ? 0.5 : 0x1p54;
  double A = fabs(X) * Scale * Scale, B = Y * Scale * Scale;
  double Large = sqrt((A + hypot(A, B)) / 2) / Scale;
  double Small = fabs(Y) / (2 * Large);
  return X < 0 ? CMPLX(Small, copysign(Large, Y))
               : CMPLX(Large, copysign(Small, Y));
}

static double complex arcSine(double complex Z) {
  double complex A = root(CMPLX(1 - creal(Z), -cimag(Z)));
  double complex B = root(CMPLX(1 + creal(Z), cimag(Z)));
  return CMPLX(atan2(creal(Z), creal(A) * creal(B) - cimag(A) * cimag(B)),
               asinh(creal(A) * cimag(B) - cimag(A) * creal(B)));
}

static double complex arcCosine(double complex Z) {
  double complex A = root(CMPLX(1 - creal(Z), -cimag(Z)));
  double complex B = root(CMPLX(1 + creal(Z), cimag(Z)));
  return CMPLX(2 * atan2(creal(A), creal(B)),
               asinh(creal(B) * cimag(A) - cimag(B) * creal(A)));
}

static double complex areaCosine(double complex Z) {
  double complex W = arcCosine(Z);
  return CMPLX(fabs(cimag(W)), copysign(creal(W), cimag(Z)));
}

static double complex areaTangent(double complex Z) {
  double X = fabs(creal(Z)), Y = cimag(Z), Distance = hypot(1 - X, Y);
  return CMPLX(copysign(log1p(X / Distance / Distance * 4) / 4, creal(Z)),
               atan2(2 * Y, (1 - X) * (1 + X) - Y * Y) / 2);
}

#define DEFINE_ONE(Name, Type, Value)                                          \
  __attribute__((weak)) Type complex Name(Type complex Z) { return Value; }
#define DEFINE(Name, Value)                                                    \
  DEFINE_ONE(Name##f, float, Value)                                            \
  DEFINE_ONE(Name, double, Value)                                              \
  DEFINE_ONE(Name##l, long double, Value)

DEFINE(csqrt, root(Z))
DEFINE(casin, arcSine(Z))
DEFINE(cacos, arcCosine(Z))
DEFINE(catan, swap(areaTangent(swap(Z))))
DEFINE(casinh, swap(arcSine(swap(Z))))
DEFINE(cacosh, areaCosine(Z))
DEFINE(catanh, areaTangent(Z))
