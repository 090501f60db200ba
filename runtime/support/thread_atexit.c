//===- thread_atexit.c - Destructors of C++ thread-locals -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The patched exit destroys its thread's objects first, since they may use any
// that is static.
//
//===----------------------------------------------------------------------===//

#include <stdlib.h>

static _Thread_local struct Destructor {
  void (*Destroy)(void *);
  void *Object;
  struct Destructor *Earlier;
} *Latest;

int __cxa_thread_atexit(void (*Destroy)(void *), void *Object, void *Module) {
  struct Destructor *New = malloc(sizeof *New);
  // The compiler ignores the result.
  if (!New)
    abort();
  *New = (struct Destructor){Destroy, Object, Latest};
  Latest = New;
  return 0;
}

void __r0_destroy_thread_locals(void) {
  // A destructor may construct another thread-local.
  while (Latest) {
    struct Destructor Next = *Latest;
    free(Latest);
    Latest = Next.Earlier;
    Next.Destroy(Next.Object);
  }
}
