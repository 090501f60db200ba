// libm agrees with the host's on special values, exact results and errno, and
// to within a few units in the last place elsewhere. The host's build writes its
// outcomes, and R0's reads them and reports each that differs.

// RUN: %build_both() && %t.host > %t.outcomes && r0-sim %t.r0 < %t.outcomes

#include "report.h"
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

static const double values[] = {0,
                                0.5,
                                1,
                                1.5,
                                2,
                                2.5,
                                3,
                                4,
                                8,
                                10,
                                27,
                                0.1,
                                0.75,
                                23,
                                35.5,
                                89,
                                100,
                                172,
                                710,
                                711,
                                1e3,
                                1e15,
                                1e22,
                                0x1p29,
                                0x1p23 + 1,
                                0x1p52 + 1,
                                0x1p-30,
                                FLT_MIN,
                                0x1p-149,
                                FLT_MAX,
                                DBL_MIN,
                                0x1p-1074,
                                DBL_MAX,
                                INFINITY,
                                NAN,
                                0x1.fffffffffffffp-2,
                                0x1.fffffep-2,
                                0x1p31 - 0.5,
                                0x1p40 + 0.5};
static const double few[] = {0,       0.5,     1,        2,        3,
                             4,       10,      1e3,      0x1p-149, 0x1p-1074,
                             FLT_MAX, DBL_MAX, INFINITY, NAN};
static const int exponents[] = {0,    1,    3,    127,   150,
                                1023, 1075, 2100, 60000, INT_MAX};

#define SIGNED(name, array)                                                    \
  EACH(name##_magnitude, array)                                                \
  for (__typeof__(+*array) name = *name##_magnitude, turn = 0; turn != 2;      \
       name = -name, ++turn)

// The host is no judge of some exact results.
#ifdef __R0__
#define IS_R0 1
#else
#define IS_R0 0
#endif

struct outcome {
  double result;
  char error[8];
};

enum { HAS_ROOTS = 16 };

static int failures;

// Whether a result is so short that it is exact, and no approximation.
static int is_short(double x, int is_float) {
  return (double_bits(x) & (is_float ? ~0ull >> 20 : ~0ull >> 32)) == 0;
}

static void record(const char *call, double x, double y, double result,
                   int is_float, int tolerance) {
  struct outcome own = {result};
  // C leaves it open whether underflow sets errno.
  if (errno != ERANGE || !(fabs(result) < (is_float ? FLT_MIN : DBL_MIN)))
    strncpy(own.error, error_name(errno), sizeof own.error - 1);
  else
    strcpy(own.error, "0");
#ifdef __R0__
  struct outcome host;
  if (fread(&host, sizeof host, 1, stdin) != 1)
    abort();
  long long distance =
      is_float ? (long long)float_bits(result) - float_bits(host.result)
               : (long long)(double_bits(result) - double_bits(host.result));
  // Close to a root, only the absolute error is small.
  if (tolerance == HAS_ROOTS &&
      fabs(result - host.result) < (is_float ? FLT_EPSILON : DBL_EPSILON))
    distance = 0;
  if (is_short(host.result, is_float))
    tolerance = 0;
  int same = isnan(result) || isnan(host.result)
                 ? isnan(result) && isnan(host.result)
                 : -tolerance <= distance && distance <= tolerance;
  if (same && !strcmp(own.error, host.error))
    return;
  printf("%s at %.17g, %.17g: %.17g and %s, but the host has %.17g and %s\n",
         call, x, y, result, own.error, host.result, host.error);
  ++failures;
#else
  fwrite(&own, sizeof own, 1, stdout);
#endif
}

#define TRY(call, x, y, tolerance)                                             \
  ({                                                                           \
    errno = 0;                                                                 \
    __auto_type result = call;                                                 \
    record(#call, x, y, result, _Generic(result, float: 1, default: 0),        \
           tolerance);                                                         \
  })
#define BOTH(name, tolerance, x, y, ...)                                       \
  TRY(name(__VA_ARGS__), x, y, tolerance),                                     \
      TRY(name##f(__VA_ARGS__), x, y, tolerance)
#define EXACT(name) BOTH(name, 0, x, 0, x)
#define CLOSE(name) BOTH(name, 4, x, 0, x)
#define ROOTS(name) BOTH(name, HAS_ROOTS, x, 0, x)
#define EXACT2(name) BOTH(name, 0, x, y, x, y)
#define CLOSE2(name) BOTH(name, 4, x, y, x, y)

static void one_argument(double x) {
  EXACT(ceil), EXACT(floor), EXACT(trunc), EXACT(round), EXACT(rint);
  EXACT(nearbyint), EXACT(fabs), EXACT(sqrt), EXACT(logb);
  CLOSE(acos), CLOSE(asin), CLOSE(atan), CLOSE(cos), CLOSE(sin), CLOSE(tan);
  CLOSE(acosh), CLOSE(asinh), CLOSE(atanh), CLOSE(cosh), CLOSE(sinh),
      CLOSE(tanh);
  CLOSE(exp), CLOSE(exp2), CLOSE(exp10), CLOSE(expm1), CLOSE(cbrt);
  CLOSE(log), CLOSE(log2), CLOSE(log10), CLOSE(log1p);
  CLOSE(erf), CLOSE(erfc);
  ROOTS(lgamma), ROOTS(gamma), ROOTS(j0), ROOTS(j1), ROOTS(y0), ROOTS(y1);
  BOTH(jn, HAS_ROOTS, x, 0, 2, x);
  BOTH(yn, HAS_ROOTS, x, 0, 2, x);
  BOTH(tgamma, 15, x, 0, x);
  if (fabs(x) < 0x1p62) {
    EXACT(llrint), EXACT(llround);
  }
  if (fabs(x) < 0x1p30) {
    EXACT(lrint), EXACT(lround);
  }
  // Each system has its own values for zero and NaN.
  TRY(ilogb(x) == (x == 0 ? FP_ILOGB0 : FP_ILOGBNAN) && !(fabs(x) > 0), x, 0,
      0);
  if (fabsf(x) > 0)
    EXACT(ilogb);

  int exponent;
  double whole;
  float whole_float;
  BOTH(frexp, 0, x, 0, x, &exponent);
  TRY(isfinite(x) ? (frexp(x, &exponent), exponent) : 0, x, 0, 0);
  TRY(modf(x, &whole), x, 0, 0), TRY(whole, x, 0, 0);
  TRY(modff(x, &whole_float), x, 0, 0), TRY(whole_float, x, 0, 0);
  SIGNED(n, exponents) {
    BOTH(ldexp, 0, x, n, x, n);
    BOTH(scalbn, 0, x, n, x, n);
    BOTH(scalbln, 0, x, n, x, n);
  }
}

static void two_arguments(double x, double y) {
  EXACT2(fmod), EXACT2(remainder), EXACT2(fdim), EXACT2(copysign),
      EXACT2(nextafter);
  EXACT2(nexttoward), CLOSE2(pow), CLOSE2(atan2), CLOSE2(hypot);
  // C lets either zero be the larger.
  if ((float)x != 0 || (float)y != 0) {
    EXACT2(fmin), EXACT2(fmax);
  }
  // The host's fma and remquo never set errno.
  int quotient = 0;
  TRY(({
        double r = remquo(x, y, &quotient);
        errno = 0;
        r;
      }),
      x, y, 0);
  TRY(isnan(remainder(x, y)) ? errno = 0 : quotient % 8, x, y, 0);
  TRY(({
        float r = remquof(x, y, &quotient);
        errno = 0;
        r;
      }),
      x, y, 0);
}

static void exact_results(void) {
  for (int n = -1074; n < 1024; ++n)
    TRY(log2(ldexp(1, n)), n, 0, 0), TRY(exp2(n), n, 0, 0);
  for (int n = -149; n < 128; ++n)
    TRY(log2f(ldexpf(1, n)), n, 0, 0), TRY(exp2f(n), n, 0, 0);
  double power = 1, factorial = 1;
  for (int n = 0; n <= 22; power *= 10, factorial *= ++n) {
    TRY(log10(power), n, 0, 0), TRY(pow(10, n), n, 0, 0);
    assert(tgamma(n + 1) == factorial || !IS_R0);
    if (n <= 10)
      TRY(log10f(power), n, 0, 0);
  }
  for (int n = 1; n != 200; ++n) {
    assert(cbrt(n * n * n) == n || !IS_R0);
    BOTH(hypot, 0, n, 0, 3 * n, 4 * n);
  }
}

int main(void) {
  SIGNED(x, values) one_argument(x);
  SIGNED(x, few) SIGNED(y, few) two_arguments(x, y);
  exact_results();
  for (int i = 0; i != 60; ++i) {
    double x = ldexp((int32_t)next_random(), -28 - i % 4);
    one_argument(x);
    two_arguments(x, ldexp((int32_t)next_random(), -28));
  }
  return failures != 0;
}
