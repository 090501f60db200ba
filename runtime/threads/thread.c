//===- thread.c - A thread's start and end --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "thread.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SlotSize = 8, DefaultSRegs = 32, DefaultStack = 32 << 10 };

// The linker defines these, and the last three are numbers. Weak, because they
// may be zero.
__attribute__((weak)) extern const char __r0_tls_image[], __r0_tls_image_size[],
    __r0_tls_size[], __r0_tls_align[];
__attribute__((weak)) void __r0_destroy_thread_locals(void);

__attribute__((weak))
const struct r0_thread_options r0_main_thread = {.in_registers = 1};

struct __r0_thread __r0_main;
thrd_t __r0_current = &__r0_main, __r0_threads;
/// Detached threads that have ended. None can free the stack that it is on.
static thrd_t Remains;

/// One block holds a thread, its thread-locals and its stack.
struct Block {
  struct __r0_thread Thread;
  struct _reent Library;
};

static size_t getLocalsRoom(void) {
  return (size_t)__r0_tls_size + (size_t)__r0_tls_align;
}

/// Returns the thread pointer.
static uint32_t makeLocals(char *Room) {
  if (!__r0_tls_size)
    return 0;
  char *Start = __builtin_align_up(Room, (size_t)__r0_tls_align);
  memset(Start, 0, (size_t)__r0_tls_size);
  memcpy(Start, __r0_tls_image, (size_t)__r0_tls_image_size);
  return (uint32_t)Start;
}

/// Finds a range of the SReg stack, and enters the thread in __r0_threads.
static bool placeSRegs(thrd_t New, unsigned Count, bool IsLow) {
  unsigned Granule = r0_read_control(R0ControlGranule);
  unsigned Slots = r0_read_control(R0ControlSlots) / Granule * Granule;
  if (!Slots)
    Count = 0;
  if (Count > Slots)
    return false;
  uint32_t Size = (Count + Granule - 1) / Granule * Granule * SlotSize;
  thrd_t *Chosen = NULL;
  uint32_t Begin = R0_SREGS_START;
  for (thrd_t *Place = &__r0_threads;; Place = &(*Place)->Above) {
    uint32_t End =
        *Place ? (*Place)->Saved.SRegBase : R0_SREGS_START + Slots * SlotSize;
    if (End - Begin >= Size && !(Chosen && IsLow)) {
      Chosen = Place;
      New->Saved.SRegBase = IsLow ? Begin : End - Size;
    }
    if (!*Place)
      break;
    Begin = (*Place)->Saved.SRegLimit;
  }
  if (!Chosen)
    return false;
  New->Saved.SSP = New->Saved.SRegBase;
  New->Saved.SRegLimit = New->Saved.SRegBase + Size;
  New->Above = *Chosen;
  *Chosen = New;
  return true;
}

static _Noreturn void fail(const char *Message) {
  fputs(Message, stderr);
  abort();
}

void __r0_start_threads(void) {
  struct Context *Saved = &__r0_main.Saved;
  __r0_main.Library = _impure_ptr;
  Saved->StackLimit = r0_read_control(R0ControlStackLimit);
  if (getLocalsRoom()) {
    char *Room = malloc(getLocalsRoom());
    if (!Room)
      fail("there is no room for the thread-locals\n");
    Saved->ThreadPointer = makeLocals(Room);
  }
  if (!placeSRegs(&__r0_main,
                  r0_main_thread.sregs ?: r0_read_control(R0ControlSlots) / 2,
                  r0_main_thread.in_registers))
    fail("r0_main_thread asks for more SRegs than the machine has\n");

  r0_write_control(R0ControlThread, Saved->ThreadPointer);
  r0_write_control(R0ControlSRegBase, Saved->SRegBase);
  r0_write_control(R0ControlSRegLimit, Saved->SRegLimit);
  __r0_drop_sregs();
  __r0_start_scheduler();
}

__attribute__((used, section(".preinit_array"))) static void (*Entry)(void) =
    __r0_start_threads;

void r0_set_thread_options(struct r0_thread_options Options) {
  __r0_current->ForChildren = Options;
}

static void dispose(thrd_t Thread) {
  if (Thread == &__r0_main)
    return;
  // The standard streams are not this thread's to close.
  Thread->Library->__sdidinit = 0;
  _reclaim_reent(Thread->Library);
  free(Thread);
}

static void disposeOfRemains(void) {
  unsigned Old = r0_interrupts_off();
  thrd_t List = Remains;
  Remains = NULL;
  r0_interrupts_restore(Old);
  while (List) {
    thrd_t Next = List->Next;
    dispose(List);
    List = Next;
  }
}

static void shareLibrary(struct _reent *Own) {
  __sinit(_GLOBAL_REENT);
  _REENT_INIT_PTR(Own);
  Own->_stdin = stdin;
  Own->_stdout = stdout;
  Own->_stderr = stderr;
  Own->_sig_func = _REENT->_sig_func;
  Own->__sdidinit = 1;
}

int thrd_create(thrd_t *Result, thrd_start_t Function, void *Argument) {
  disposeOfRemains();
  struct r0_thread_options Options = __r0_current->ForChildren;
  size_t Size, Head = sizeof(struct Block) + getLocalsRoom();
  if (__builtin_add_overflow(Head, Options.stack_size ?: DefaultStack, &Size))
    return thrd_nomem;
  struct Block *Block = malloc(Size);
  if (!Block)
    return thrd_nomem;

  thrd_t New = &Block->Thread;
  *New = (struct __r0_thread){
      .Saved = {.SP = __builtin_align_down((uint32_t)Block + Size, 8),
                .RA = (uint32_t)__r0_enter_thread,
                .ThreadPointer = makeLocals((char *)(Block + 1)),
                .StackLimit = (uint32_t)Block + Head},
      .Library = &Block->Library,
      .Function = Function,
      .Argument = Argument};
  shareLibrary(New->Library);

  unsigned Old = r0_interrupts_off();
  bool WasAlone = !__r0_threads->Above;
  bool Fits =
      placeSRegs(New, Options.sregs ?: DefaultSRegs, Options.in_registers);
  if (Fits) {
    *Result = New;
    __r0_make_ready(New);
    if (WasAlone)
      __r0_restart_slices();
  }
  r0_interrupts_restore(Old);
  if (!Fits)
    free(Block);
  return Fits ? thrd_success : thrd_nomem;
}

_Noreturn void __r0_run_thread(void) {
  r0_interrupts_restore(1);
  thrd_exit(__r0_current->Function(__r0_current->Argument));
}

void thrd_exit(int Result) {
  thrd_t Self = __r0_current;
  __r0_drop_sregs();
  if (__r0_destroy_thread_locals)
    __r0_destroy_thread_locals();
  __r0_destroy_values();

  unsigned Old = r0_interrupts_off();
  if (!__r0_threads->Above) {
    r0_interrupts_restore(Old);
    exit(EXIT_SUCCESS);
  }
  thrd_t *Place = &__r0_threads;
  while (*Place != Self)
    Place = &(*Place)->Above;
  *Place = Self->Above;
  if (!__r0_threads->Above)
    __r0_restart_slices();

  Self->Result = Result;
  Self->HasEnded = true;
  if (Self->IsDetached) {
    Self->Next = Remains;
    Remains = Self;
  }
  __r0_wake(Self, true);
  __r0_run_others();
  __builtin_trap();
}

int thrd_join(thrd_t Thread, int *Result) {
  if (Thread == __r0_current || Thread->IsDetached)
    return thrd_error;
  unsigned Old = r0_interrupts_off();
  while (!Thread->HasEnded)
    __r0_block(Thread, Never);
  r0_interrupts_restore(Old);
  if (Result)
    *Result = Thread->Result;
  dispose(Thread);
  return thrd_success;
}

int thrd_detach(thrd_t Thread) {
  unsigned Old = r0_interrupts_off();
  bool HasEnded = Thread->HasEnded;
  Thread->IsDetached = true;
  r0_interrupts_restore(Old);
  if (HasEnded)
    dispose(Thread);
  return thrd_success;
}

thrd_t thrd_current(void) { return __r0_current; }

int thrd_equal(thrd_t One, thrd_t Other) { return One == Other; }
