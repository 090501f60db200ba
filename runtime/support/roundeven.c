//===- roundeven.c - Rounding ties to even --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No header declares these, but the compiler calls them for its builtins.
//
//===----------------------------------------------------------------------===//

#include <math.h>

// There is no other rounding mode.
__attribute__((weak)) double roundeven(double X) { return rint(X); }
__attribute__((weak)) float roundevenf(float X) { return rintf(X); }
