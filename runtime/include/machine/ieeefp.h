//===- ieeefp.h - R0's floating point, for newlib -----------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef __IEEE_LITTLE_ENDIAN
#define __IEEE_LITTLE_ENDIAN

// Selects the newer exp, log and pow, which are the more accurate.
#define __OBSOLETE_MATH 0

#endif // __IEEE_LITTLE_ENDIAN
