//===- reals.h - Reading real numbers -----------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the patched scanf and strtod call.
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_SUPPORT_REALS_H
#define R0_RUNTIME_SUPPORT_REALS_H

#include <stdbool.h>

/// No point halfway between two doubles has more significant digits.
enum { R0RealDigits = 768 };

/// The start of a number of any length. It must begin as zero.
struct R0Real {
  enum {
    R0RealStart,
    R0RealSigned,
    R0RealZero,
    R0RealWhole,
    R0RealFraction,
    R0RealExponentStart,
    R0RealExponent,
  } Part;
  bool IsNegative, IsHex, HasDigits, HasNegativeExponent;
  /// "infinity" or "nan", of which Count letters have been read; or null.
  const char *Word;
  /// The significant digits, and how many places the point is to their right.
  int Count, Places;
  int Exponent;
  /// The digits, with room for a prefix before them and an exponent after.
  char Text[R0RealDigits + 20];
};

/// Adds \p Character, if a number could go on with it.
bool __r0_extend_real(struct R0Real *Real, unsigned Character);

/// Returns text for strtod, or null if \p Real is no number.
const char *__r0_finish_real(struct R0Real *Real);

/// The float nearest to the number at \p Text, whose nearest double is
/// \p Value. Sets errno if it underflows.
float __r0_round_to_float(double Value, const char *Text);

/// Steps over any "(...)" that belongs to a preceding "nan".
const char *__r0_skip_nan_payload(const char *Text);

#endif // R0_RUNTIME_SUPPORT_REALS_H
