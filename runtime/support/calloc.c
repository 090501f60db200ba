//===- calloc.c - Zeroed allocation ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib's own does not check the multiplication, and returns too small a
// block.
//
//===----------------------------------------------------------------------===//

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void *_calloc_r(struct _reent *State, size_t Count, size_t Size) {
  size_t Bytes;
  if (__builtin_mul_overflow(Count, Size, &Bytes)) {
    State->_errno = ENOMEM;
    return NULL;
  }
  void *Memory = _malloc_r(State, Bytes);
  return Memory ? memset(Memory, 0, Bytes) : NULL;
}
