//===- values.c - Thread-specific storage ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "thread.h"

static bool IsTaken[MaxKeys];
static tss_dtor_t Destructors[MaxKeys];

int tss_create(tss_t *Result, tss_dtor_t Destructor) {
  unsigned Old = r0_interrupts_off();
  tss_t Key = 0;
  while (Key != MaxKeys && IsTaken[Key])
    ++Key;
  if (Key != MaxKeys) {
    IsTaken[Key] = true;
    Destructors[Key] = Destructor;
    *Result = Key;
  }
  r0_interrupts_restore(Old);
  return Key != MaxKeys ? thrd_success : thrd_error;
}

void tss_delete(tss_t Key) {
  unsigned Old = r0_interrupts_off();
  for (thrd_t Thread = __r0_threads; Thread; Thread = Thread->Above)
    Thread->Values[Key] = NULL;
  IsTaken[Key] = false;
  r0_interrupts_restore(Old);
}

void *tss_get(tss_t Key) { return __r0_current->Values[Key]; }

int tss_set(tss_t Key, void *Value) {
  if (Key >= MaxKeys || !IsTaken[Key])
    return thrd_error;
  __r0_current->Values[Key] = Value;
  return thrd_success;
}

void __r0_destroy_values(void) {
  void **Values = __r0_current->Values;
  for (int Left = TSS_DTOR_ITERATIONS, Again = true; Left && Again; --Left) {
    Again = false;
    for (tss_t Key = 0; Key != MaxKeys; ++Key) {
      void *Value = Values[Key];
      if (!Value || !Destructors[Key])
        continue;
      Values[Key] = NULL;
      Destructors[Key](Value);
      Again = true;
    }
  }
}
