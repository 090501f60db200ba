//===- scheduler.c - Which thread runs ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Threads take turns. One that would stall on an SReg traps here instead, and
// stays in the ready queue, where each turn polls its handle. So replies need
// interrupt nothing unless the CPU is idle.
//
//===----------------------------------------------------------------------===//

#include "thread.h"

// newlib's wrappers, such as _read_r, take the error from this variable.
#undef errno
extern int errno;

struct Queue {
  thrd_t First, *End;
};

static struct Queue Ready = {NULL, &Ready.First};
static struct Queue Blocked = {NULL, &Blocked.First};
/// No blocked thread has an earlier deadline.
static uint64_t NextDeadline = Never;
static unsigned Slice = 10000;
const char __r0_interrupt_key = 0;

static void append(struct Queue *Q, thrd_t Thread) {
  Thread->Next = NULL;
  *Q->End = Thread;
  Q->End = &Thread->Next;
}

static thrd_t take(struct Queue *Q, thrd_t *Place) {
  thrd_t Thread = *Place;
  if (!(*Place = Thread->Next))
    Q->End = Place;
  return Thread;
}

void __r0_make_ready(thrd_t Thread) {
  append(&Ready, Thread);
  r0_write_control(R0ControlYield, 1);
}

void __r0_wake(const void *Key, bool All) {
  for (thrd_t *Place = &Blocked.First; *Place;) {
    if ((*Place)->Key != Key) {
      Place = &(*Place)->Next;
      continue;
    }
    (*Place)->Key = NULL;
    __r0_make_ready(take(&Blocked, Place));
    if (!All)
      return;
  }
}

/// A thread that is woken here keeps its key, and knows by that.
static void wakeOverdue(void) {
  if (NextDeadline == Never)
    return;
  uint64_t Now = readCycles();
  NextDeadline = Never;
  for (thrd_t *Place = &Blocked.First; *Place;) {
    if ((*Place)->Deadline <= Now) {
      __r0_make_ready(take(&Blocked, Place));
      continue;
    }
    if ((*Place)->Deadline < NextDeadline)
      NextDeadline = (*Place)->Deadline;
    Place = &(*Place)->Next;
  }
}

static void wakeAfter(unsigned Line) {
  if (Line != R0_SLICE && Line != R0_LINES)
    __r0_wake(&__r0_interrupt_key, true);
  wakeOverdue();
}

void __r0_restart_slices(void) {
  R0_REGISTER(R0_SLICE_PERIOD) =
      __r0_threads && __r0_threads->Above ? Slice : 0;
}

void r0_set_time_slice(unsigned Cycles) {
  unsigned Old = r0_interrupts_off();
  Slice = Cycles;
  __r0_restart_slices();
  r0_interrupts_restore(Old);
}

static bool isDeadlocked(void) {
  for (thrd_t Thread = Blocked.First; Thread; Thread = Thread->Next)
    if (Thread->Deadline != Never || Thread->Key == &__r0_interrupt_key)
      return false;
  return !Ready.First && !__r0_handled_lines;
}

/// Sleeps, and serves one line. To handlers and to the hardware, this is part
/// of a handler.
static void idle(void) {
  if (isDeadlocked())
    __asm__ volatile("trap %0" : : "i"(R0_TRAP_DEADLOCK));
  unsigned Status = r0_swap_control(R0ControlStatus, R0_STATUS_HANDLING);
  uint64_t Now = readCycles(),
           Left = NextDeadline > Now ? NextDeadline - Now : 1;
  R0_REGISTER(R0_SLICE_PERIOD) = NextDeadline == Never ? 0
                                 : Left < UINT32_MAX   ? Left
                                                       : UINT32_MAX;
  if (Ready.First)
    R0_REGISTER(R0_LINES_ENABLED) |= 1 << R0_REPLY;

  sleepUntilRaised();
  unsigned Line = __r0_serve_line();
  if (!(__r0_handled_lines & 1 << R0_REPLY)) {
    R0_REGISTER(R0_LINES_ENABLED) &= ~(1 << R0_REPLY);
    Line = Line == R0_REPLY ? R0_LINES : Line;
  }
  wakeAfter(Line);
  __r0_restart_slices();
  r0_write_control(R0ControlStatus, Status);
}

static thrd_t takeRunnable(void) {
  for (thrd_t *Place = &Ready.First; *Place; Place = &(*Place)->Next)
    if (!(*Place)->Awaited || !__r0_poll((*Place)->Awaited))
      return take(&Ready, Place);
  return NULL;
}

void __r0_run_others(void) {
  thrd_t Self = __r0_current, Next;
  while (!(Next = takeRunnable()))
    idle();
  Next->Awaited = NULL;
  r0_write_control(R0ControlYield, Ready.First != NULL);
  if (Next == Self)
    return;
  Self->SystemErrno = errno;
  errno = Next->SystemErrno;
  _impure_ptr = Next->Library;
  __r0_current = Next;
  __r0_switch_thread(&Self->Saved, &Next->Saved);
}

void __r0_preempt(unsigned Line, void *Awaited) {
  // A handler may have let interrupts in.
  (void)r0_interrupts_off();
  if (!Awaited)
    wakeAfter(Line);
  if (r0_read_control(R0ControlStatus) & R0_STATUS_WAS_HANDLING) {
    // So that the outer handler's wait stalls, and does not trap again.
    r0_write_control(R0ControlYield, 0);
  } else if (Ready.First) {
    __r0_current->Awaited = Awaited;
    append(&Ready, __r0_current);
    __r0_run_others();
  }
}

bool __r0_block(const void *Key, uint64_t Deadline) {
  if (isHandling())
    __asm__ volatile("trap %0" : : "i"(R0_TRAP_BLOCKED_HANDLER));
  thrd_t Self = __r0_current;
  Self->Key = Key;
  Self->Deadline = Deadline;
  if (Deadline < NextDeadline)
    NextDeadline = Deadline;
  append(&Blocked, Self);
  wakeOverdue();
  __r0_run_others();
  return !Self->Key;
}

void __r0_block_until_interrupt(void) {
  __r0_block(&__r0_interrupt_key, Never);
}

void thrd_yield(void) {
  unsigned Old = r0_interrupts_off();
  wakeOverdue();
  if (Ready.First && !isHandling()) {
    append(&Ready, __r0_current);
    __r0_run_others();
  }
  r0_interrupts_restore(Old);
}

void __r0_start_scheduler(void) {
  r0_write_control(R0ControlInterruptVector, __r0_trap_entry);
  // Any interrupt ends a turn, so --interrupt-every chooses the slices.
  R0_REGISTER(R0_LINES_ENABLED) |= 1 << R0_SLICE | 1 << R0_TIMER;
}
