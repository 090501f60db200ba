//===- wcstod.c - Reading real numbers from wide text ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib's own rounds a float twice, and fails if anything later in the text
// has no multibyte form. Every locale writes numbers as "C" does.
//
//===----------------------------------------------------------------------===//

#define _GNU_SOURCE
#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static bool mayBeInNumber(wchar_t C) {
  return C > 0 && C < 128 && (isalnum(C) || strchr("+-._()", C));
}

static double convert(const wchar_t *Text, wchar_t **End, bool IsFloat) {
  const wchar_t *Start = Text;
  while (iswspace(*Start))
    ++Start;
  size_t Size = 0;
  while (mayBeInNumber(Start[Size]))
    ++Size;

  double Value = 0;
  char *Narrow = calloc(Size + 1, 1), *Rest = Narrow;
  if (Narrow) {
    for (size_t I = 0; I != Size; ++I)
      Narrow[I] = Start[I];
    Value = IsFloat ? strtof(Narrow, &Rest) : strtod(Narrow, &Rest);
  }
  if (End)
    *End = (wchar_t *)(Rest == Narrow ? Text : Start + (Rest - Narrow));
  free(Narrow);
  return Value;
}

#define DEFINE(Type, Name)                                                     \
  Type Name(const wchar_t *restrict Text, wchar_t **restrict End) {            \
    return convert(Text, End, sizeof(Type) == sizeof(float));                  \
  }                                                                            \
  Type Name##_l(const wchar_t *Text, wchar_t **End, locale_t Locale) {         \
    return Name(Text, End);                                                    \
  }                                                                            \
  Type _##Name##_r(struct _reent *State, const wchar_t *Text, wchar_t **End) { \
    return Name(Text, End);                                                    \
  }

DEFINE(float, wcstof)
DEFINE(double, wcstod)
DEFINE(long double, wcstold)
