//===- mman.h - Enough of mmap for compiler-rt's profiles ---------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They map a file to merge counts into it. Here a mapping is a copy, which is
// written back when it ends. Programs do not see this header.
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_INSTRUMENTATION_SYS_MMAN_H
#define R0_RUNTIME_INSTRUMENTATION_SYS_MMAN_H

#include <stdlib.h>
#include <unistd.h>

enum { PROT_READ = 1, PROT_WRITE = 2, MAP_SHARED = 1, MADV_DONTNEED = 4 };
#define MAP_FAILED ((void *)-1)

/// What lies just before the bytes of a mapping.
struct __attribute__((aligned(8))) Mapping {
  int File, Protection;
  off_t Offset;
};

static inline int transfer(struct Mapping *M, size_t Size, int IsWrite) {
  off_t Old = lseek(M->File, 0, SEEK_CUR);
  lseek(M->File, M->Offset, SEEK_SET);
  size_t Done =
      IsWrite ? write(M->File, M + 1, Size) : read(M->File, M + 1, Size);
  lseek(M->File, Old, SEEK_SET);
  return Done == Size ? 0 : -1;
}

static inline void *mmap(void *Hint, size_t Size, int Protection, int Flags,
                         int File, off_t Offset) {
  struct Mapping *M = (struct Mapping *)malloc(sizeof *M + Size);
  if (!M)
    return MAP_FAILED;
  *M = (struct Mapping){File, Protection, Offset};
  if (!transfer(M, Size, 0))
    return M + 1;
  free(M);
  return MAP_FAILED;
}

static inline int munmap(void *Bytes, size_t Size) {
  struct Mapping *M = (struct Mapping *)Bytes - 1;
  int Result = M->Protection & PROT_WRITE ? transfer(M, Size, 1) : 0;
  free(M);
  return Result;
}

static inline int madvise(void *Bytes, size_t Size, int Advice) { return 0; }

#endif // R0_RUNTIME_INSTRUMENTATION_SYS_MMAN_H
