//===- random.h - Entropy -----------------------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef _R0_SYS_RANDOM_H
#define _R0_SYS_RANDOM_H

#include <_ansi.h>
#include <stddef.h>

_BEGIN_STD_C

int getentropy(void *, size_t);

_END_STD_C

#endif
