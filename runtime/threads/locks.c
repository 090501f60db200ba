//===- locks.c - newlib's locks, for threads ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A lock's low byte counts how often it is held. The rest is that of its
// owner's address, which is unique because a thread takes more than 256 bytes.
//
//===----------------------------------------------------------------------===//

#include "thread.h"
#include <stdio.h>

enum { DepthBits = 0xff };
_Static_assert(sizeof(struct __r0_thread) > DepthBits, "owners are distinct");

static bool IsExiting;

__attribute__((destructor)) static void noteExit(void) { IsExiting = true; }

static bool isOwner(thrd_t Thread, int Lock) {
  return !(((int)Thread ^ Lock) & ~DepthBits);
}

/// exit closes stdin, and must not wait for a thread that is waiting for input.
static bool isAbandoned(int Lock) {
  for (thrd_t Thread = __r0_threads; IsExiting && Thread;
       Thread = Thread->Above)
    if (isOwner(Thread, Lock) && Thread->Key == &__r0_interrupt_key)
      return true;
  return false;
}

static bool tryLock(int *Lock) {
  if (!*Lock || isAbandoned(*Lock))
    *Lock = (int)__r0_current & ~DepthBits;
  if (!isOwner(__r0_current, *Lock))
    return false;
  if (!(++*Lock & DepthBits))
    __builtin_trap();
  return true;
}

void __r0_lock(int *Lock) {
  unsigned Old = r0_interrupts_off();
  while (!tryLock(Lock))
    __r0_block(Lock, Never);
  r0_interrupts_restore(Old);
}

void __r0_unlock(int *Lock) {
  unsigned Old = r0_interrupts_off();
  if (*Lock && !(--*Lock & DepthBits)) {
    *Lock = 0;
    __r0_wake(Lock, false);
  }
  r0_interrupts_restore(Old);
}

void flockfile(FILE *Stream) {
  // Done later, this would reset the lock of a standard stream.
  __sinit(_GLOBAL_REENT);
  __r0_lock(&Stream->_lock);
}

int ftrylockfile(FILE *Stream) {
  __sinit(_GLOBAL_REENT);
  unsigned Old = r0_interrupts_off();
  bool IsHeld = tryLock(&Stream->_lock);
  r0_interrupts_restore(Old);
  return !IsHeld;
}

void funlockfile(FILE *Stream) { __r0_unlock(&Stream->_lock); }
