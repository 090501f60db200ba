//===- math_errors.c - errno from mathematics -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A NaN made from numbers is a domain error, and an infinity made from finite
// numbers is a range error. The functions are weak, so that a program may
// replace any one.
//
//===----------------------------------------------------------------------===//

#include "math_errors.h"
#include <errno.h>
#include <limits.h>
#include <math.h>

#define WEAK __attribute__((weak))

/// Declares newlib's function, and calls it.
#define PLAIN(Name, ...)                                                       \
  ({                                                                           \
    extern __typeof__(Name) __r0_##Name;                                       \
    __r0_##Name(__VA_ARGS__);                                                  \
  })

/// Defines Name, whose real arguments are X and, if it is not 0, Y.
#define WRAP(Name, Type, Parameters, Y, ...)                                   \
  WEAK Type Name Parameters {                                                  \
    Type Result = PLAIN(Name, __VA_ARGS__);                                    \
    if (!isfinite(Result))                                                     \
      report(Result, X, Y);                                                    \
    return Result;                                                             \
  }

__attribute__((cold)) static void report(double Result, double X, double Y) {
  if (isnan(X) || isnan(Y))
    return;
  if (isnan(Result))
    errno = EDOM;
  else if (isfinite(X) && isfinite(Y))
    errno = ERANGE;
}

#define OF_ONE(Name, Type) WRAP(Name, Type, (Type X), 0, X)
#define OF_TWO(Name, Type) WRAP(Name, Type, (Type X, Type Y), Y, X, Y)

#define WRAP_ALL(f, Type)                                                      \
  R0_MATH_OF_ONE(OF_ONE, f, Type)                                              \
  R0_MATH_OF_TWO(OF_TWO, f, Type)                                              \
  WRAP(gamma##f##_r, Type, (Type X, int *Sign), 0, X, Sign)                    \
  WRAP(lgamma##f##_r, Type, (Type X, int *Sign), 0, X, Sign)                   \
  WRAP(nextafter##f, Type, (Type X, Type Y), isnan(Y) ? Y : 0, X, Y)           \
  WRAP(nexttoward##f, Type, (Type X, long double Y), isnan(Y) ? Y : 0, X, Y)   \
  WRAP(scalbln##f, Type, (Type X, long Power), 0, X, Power)                    \
  WRAP(scalbn##f, Type, (Type X, int Power), 0, X, Power)                      \
  WRAP(yn##f, Type, (int Order, Type X), 0, Order, X)                          \
  WEAK int ilogb##f(Type X) {                                                  \
    if (X == 0 || !isfinite(X))                                                \
      errno = EDOM;                                                            \
    return PLAIN(ilogb##f, X);                                                 \
  }

WRAP_ALL(, double)
WRAP_ALL(f, float)

// cosf and sinf set errno themselves.
OF_ONE(cos, double)
OF_ONE(sin, double)
