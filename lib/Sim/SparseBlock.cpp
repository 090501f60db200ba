//===- SparseBlock.cpp - A huge array, mapped in parts --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SparseBlock.h"
#include "llvm/Support/Errno.h"
#include <sys/mman.h>

using namespace llvm;
using namespace r0::sim;

/// Never replaces a mapping.
static bool mapAt(char *Address, size_t Size) {
  void *Mapped = mmap(
      Address, Size, PROT_READ | PROT_WRITE,
      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0);
  // Valgrind, and an old kernel, take the address as a hint.
  if (Mapped != Address && Mapped != MAP_FAILED) {
    munmap(Mapped, Size);
    errno = EEXIST;
  }
  return Mapped == Address;
}

static Error outOfMemory() {
  return makeError("the host has no memory to spare (see ulimit -v): {0}",
                   sys::StrError());
}

/// A block's first chunk marks its stretch as taken.
Error SparseBlock::claim() {
  // The kernel works down from the stack, and a program's heap up from itself.
  uintptr_t Middle =
      reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) / 2;
  for (uintptr_t Stretch = Middle / MaxSize; Stretch; --Stretch) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    char *Place = reinterpret_cast<char *>(Stretch * MaxSize);
    if (mapAt(Place, ChunkSize)) {
      Start = Place;
      Chunks.set(0);
      return Error::success();
    }
    if (errno != EEXIST)
      break;
  }
  return outOfMemory();
}

Error SparseBlock::commit(Range Bytes) {
  assert(Bytes.End <= MaxSize && "past the block");
  if (!Start)
    if (Error E = claim())
      return E;
  int End = divideCeil(Bytes.End, ChunkSize), First = Bytes.Begin / ChunkSize;
  while ((First = Chunks.find_first_unset_in(First, End)) >= 0) {
    int Mapped = Chunks.find_first_in(First, End);
    int Last = Mapped < 0 ? End : Mapped;
    if (!mapAt(Start + First * ChunkSize, (Last - First) * ChunkSize))
      return outOfMemory();
    Chunks.set(First, Last);
  }
  return Error::success();
}

void SparseBlock::clear() {
  for (unsigned Chunk : Chunks.set_bits())
    madvise(Start + Chunk * ChunkSize, ChunkSize, MADV_DONTNEED);
}

SparseBlock::~SparseBlock() {
  // The first chunk goes last, or another thread could claim the rest.
  for (int I = Chunks.find_last(); I >= 0; I = Chunks.find_prev(I))
    munmap(Start + I * ChunkSize, ChunkSize);
}
