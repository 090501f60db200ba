//===- duktape.c - Run the JavaScript on standard input -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <duktape.h>

/// Duktape seeds its hashes from the address of its first block. Aligning that
/// keeps the collisions the same, whatever the size of the code.
static void *allocate(void *Unused, duk_size_t Size) {
  enum { Alignment = 1 << 16 };
  static int Blocks;
  return Blocks++ ? malloc(Size) : aligned_alloc(Alignment, Alignment);
}

static void *reallocate(void *Unused, void *Block, duk_size_t Size) {
  return realloc(Block, Size);
}

static void release(void *Unused, void *Block) { free(Block); }

int main(void) {
  int Size;
  duk_context *Context =
      duk_create_heap(allocate, reallocate, release, NULL, NULL);
  REQUIRE(Context);
  int Failed = duk_peval_string(Context, readInput(&Size));
  fprintf(Failed ? stderr : stdout, "%s\n", duk_safe_to_string(Context, -1));
  return Failed;
}
