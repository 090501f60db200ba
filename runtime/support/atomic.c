//===- atomic.c - Atomics that are too wide to inline ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine has one core, so these need no lock. C cannot define a function
// under a builtin's name; the labels give them theirs.
//
//===----------------------------------------------------------------------===//

#include <stdbool.h>
#include <string.h>

#ifdef __R0_ATOMICS__
#include <r0/board.h>

static void restore(unsigned *Old) { r0_interrupts_restore(*Old); }

/// Keeps interrupts off to the end of the function.
#define INDIVISIBLY                                                            \
  __attribute__((cleanup(restore))) unsigned Was = r0_interrupts_off()
#else
#define INDIVISIBLY (void)0
#endif

void load(size_t Size, void *Object, void *Result,
          int Order) __asm__("__atomic_load");
void store(size_t Size, void *Object, void *Value,
           int Order) __asm__("__atomic_store");
void exchange(size_t Size, char *Object, char *Value, char *Result,
              int Order) __asm__("__atomic_exchange");
bool compareExchange(size_t Size, void *Object, void *Expected, void *Desired,
                     int Success,
                     int Failure) __asm__("__atomic_compare_exchange");
bool isLockFree(size_t Size, void *Object) __asm__("__atomic_is_lock_free");

void load(size_t Size, void *Object, void *Result, int Order) {
  INDIVISIBLY;
  memmove(Result, Object, Size);
}

void store(size_t Size, void *Object, void *Value, int Order) {
  INDIVISIBLY;
  memmove(Object, Value, Size);
}

// Value and Result may be one buffer.
void exchange(size_t Size, char *Object, char *Value, char *Result, int Order) {
  INDIVISIBLY;
  for (size_t I = 0; I != Size; ++I) {
    char Old = Object[I];
    Object[I] = Value[I];
    Result[I] = Old;
  }
}

bool compareExchange(size_t Size, void *Object, void *Expected, void *Desired,
                     int Success, int Failure) {
  INDIVISIBLY;
  bool Equal = memcmp(Object, Expected, Size) == 0;
  if (Equal)
    memmove(Object, Desired, Size);
  else
    memmove(Expected, Object, Size);
  return Equal;
}

bool isLockFree(size_t Size, void *Object) { return true; }
