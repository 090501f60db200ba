//===- math_errors.h - The functions of libm that lack errno ------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib sets errno in few functions, or wrongly if told to in the rest. So
// libm is compiled with this header, which gives those others a second name,
// and math_errors.c wraps them.
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_SUPPORT_MATH_ERRORS_H
#define R0_RUNTIME_SUPPORT_MATH_ERRORS_H

// Each of these calls X(the function's name, Type), for one width.
// clang-format off
#define R0_MATH_OF_ONE(X, f, Type)                                             \
  X(acos##f, Type) X(acosh##f, Type) X(asin##f, Type) X(atanh##f, Type)        \
  X(cosh##f, Type) X(expm1##f, Type) X(gamma##f, Type) X(lgamma##f, Type)      \
  X(log10##f, Type) X(log1p##f, Type) X(sinh##f, Type) X(sqrt##f, Type)        \
  X(tan##f, Type) X(y0##f, Type) X(y1##f, Type)
#define R0_MATH_OF_TWO(X, f, Type)                                             \
  X(fdim##f, Type) X(fmod##f, Type) X(hypot##f, Type) X(remainder##f, Type)
#define R0_MATH_OTHERS(X, f, Type)                                             \
  X(gamma##f##_r, Type) X(ilogb##f, Type) X(lgamma##f##_r, Type)               \
  X(nextafter##f, Type) X(nexttoward##f, Type) X(scalbln##f, Type)             \
  X(scalbn##f, Type) X(yn##f, Type)
// clang-format on

#ifdef _COMPILING_NEWLIB
#define R0_PRAGMA(Text) _Pragma(#Text)
#define R0_RENAME(Name, Type) R0_PRAGMA(redefine_extname Name __r0_##Name)
#define R0_RENAME_BOTH(List) List(R0_RENAME, , ) List(R0_RENAME, f, )
R0_RENAME_BOTH(R0_MATH_OF_ONE)
R0_RENAME_BOTH(R0_MATH_OF_TWO)
R0_RENAME_BOTH(R0_MATH_OTHERS)
R0_RENAME(cos, )
R0_RENAME(sin, )
#endif

#endif // R0_RUNTIME_SUPPORT_MATH_ERRORS_H
