//===- thread.h - A thread, and how it waits ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// There is one core, so all of this is guarded by turning interrupts off.
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_THREADS_THREAD_H
#define R0_RUNTIME_THREADS_THREAD_H

#include "../sys/interrupts.h"
#include <r0/threads.h>
#include <reent.h>
#include <threads.h>

/// Sets up the standard streams, if that has not been done.
void __sinit(struct _reent *);

/// switch.S knows this layout.
struct Context {
  uint32_t Variables[13]; // r16 to r28
  uint32_t SSP, SP, RA;
  uint32_t Status, ThreadPointer, StackLimit, SRegBase, SRegLimit;
};

enum { MaxKeys = 64 };

struct __r0_thread {
  struct Context Saved;
  /// In the queue that it is on.
  thrd_t Next;
  /// While it is blocked, what it waits for and until when.
  const void *Key;
  uint64_t Deadline;
  /// While it is in the ready queue, a handle that must be idle for it to run.
  void *Awaited;
  struct _reent *Library;
  int SystemErrno;

  /// Among all that have not ended, in the order of their SRegs.
  thrd_t Above;
  thrd_start_t Function;
  void *Argument;
  int Result;
  bool HasEnded, IsDetached;
  struct r0_thread_options ForChildren;
  void *Values[MaxKeys];
};

extern struct __r0_thread __r0_main;
extern thrd_t __r0_current;
/// The one with the lowest SRegs.
extern thrd_t __r0_threads;

static const uint64_t Never = UINT64_MAX;

// scheduler.c. Call these with interrupts off.

void __r0_start_scheduler(void);
void __r0_make_ready(thrd_t Thread);
/// Returns false if the cycle \p Deadline came first.
bool __r0_block(const void *Key, uint64_t Deadline);
/// Wakes the thread that has been blocked on \p Key for longest, or all.
void __r0_wake(const void *Key, bool All);
/// Runs other threads, until this one has been made ready.
void __r0_run_others(void);
/// Call this when __r0_threads has changed.
void __r0_restart_slices(void);
/// The threads that wait for an interrupt have this as their key.
extern const char __r0_interrupt_key;

// switch.S

void __r0_switch_thread(struct Context *From, const struct Context *To);
void __r0_enter_thread(void);
/// sreg_poll, which could not be compiled for a machine without SRegs.
unsigned __r0_poll(void *Handle);
/// Drains all the thread's SRegs, and lowers ssp to its base.
void __r0_drop_sregs(void);

// values.c

void __r0_destroy_values(void);

#endif // R0_RUNTIME_THREADS_THREAD_H
