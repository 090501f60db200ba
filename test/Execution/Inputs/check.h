// What the execution tests share.

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Keeps a function's calls and its calling convention: a weak definition might
// not be the one that is linked, so the optimiser can assume nothing about it.
#define OPAQUE __attribute__((weak))

// A value that the optimiser cannot see.
#define hide(Value)                                                            \
  ({                                                                           \
    volatile __auto_type Hidden = (Value);                                     \
    Hidden;                                                                    \
  })

// Lets the optimiser believe that anything was done to what Pointer points at.
OPAQUE void escape(const volatile void *Pointer) {}

#define aligned_to(Pointer, Bytes) (hide((uintptr_t)(Pointer)) % (Bytes) == 0)

#define REPEAT8(Do, P)                                                         \
  Do(P##0) Do(P##1) Do(P##2) Do(P##3) Do(P##4) Do(P##5) Do(P##6) Do(P##7)
#define REPEAT32(Do) REPEAT8(Do, 1) REPEAT8(Do, 2) REPEAT8(Do, 3) REPEAT8(Do, 4)
