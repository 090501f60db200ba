//===- posix_memalign.c - Aligned allocation ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib declares this, but leaves it to each port.
//
//===----------------------------------------------------------------------===//

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

int posix_memalign(void **Result, size_t Alignment, size_t Size) {
  if (Alignment < sizeof(void *) || (Alignment & (Alignment - 1)) != 0)
    return EINVAL;
  void *Memory = memalign(Alignment, Size);
  if (!Memory)
    return ENOMEM;
  *Result = Memory;
  return 0;
}
