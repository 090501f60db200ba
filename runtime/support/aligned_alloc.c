//===- aligned_alloc.c - C11's aligned allocation -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib's own refuses an alignment of 1 or 2, which C allows.
//
//===----------------------------------------------------------------------===//

#include <malloc.h>
#include <stdlib.h>

void *aligned_alloc(size_t Alignment, size_t Size) {
  return memalign(Alignment, Size);
}
