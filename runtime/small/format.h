//===- format.h - The core of the small printf --------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_SMALL_FORMAT_H
#define R0_RUNTIME_SMALL_FORMAT_H

#include <stdarg.h>
#include <stddef.h>

/// If something links newlib's function of the same name, that one serves.
#define WEAK __attribute__((weak))

/// Where text goes. Each kind has this as its first member.
struct Sink {
  void (*Put)(struct Sink *, char);
  int Count;
};

/// Returns the number of characters, or -1 at a conversion that it lacks.
int __r0_format(struct Sink *Out, const char *Format, va_list Arguments);

/// Writes \p Value by \p Format, whose width and precision are both `*`. Only
/// -u _printf_float links it.
int _printf_float(struct Sink *Out, const char *Format, int Width,
                  int Precision, double Value);

/// Gives the body of a variadic function, in terms of its \p Call on a list.
#define FORWARD(Last, Call)                                                    \
  va_list Arguments;                                                           \
  va_start(Arguments, Last);                                                   \
  int Count = Call;                                                            \
  va_end(Arguments);                                                           \
  return Count

#endif // R0_RUNTIME_SMALL_FORMAT_H
