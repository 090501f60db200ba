//===- board.h - Interrupts, the timer and faults -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These work on the board, and in a program that makes host calls. A handler is
// an ordinary function. It runs with interrupts off, on the stack and above the
// SRegs of whatever it interrupts.
//
//===----------------------------------------------------------------------===//

#ifndef R0_BOARD_H
#define R0_BOARD_H

#include <r0/control.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Calls `handler` for that line, and unmasks it. A null handler masks it.
void r0_on_interrupt(unsigned line, void (*handler)(void));

/// Raises R0_TIMER every so many cycles. 0 stops it.
void r0_timer_every(unsigned cycles);

/// Sleeps until an unmasked line is raised. It wakes with interrupts off too,
/// so a test of what the handler sets can be made safely inside a critical
/// section.
void r0_wait_for_interrupt(void);

/// Starts a critical section. Pass the result to r0_interrupts_restore.
static __inline__ unsigned r0_interrupts_off(void) {
  return r0_swap_control(R0ControlEnable, 0);
}

static __inline__ void r0_interrupts_restore(unsigned __old) {
  r0_write_control(R0ControlEnable, __old);
}

struct r0_fault {
  enum R0Cause cause;
  unsigned address;
  /// The instruction that did not complete. The program goes on from here.
  unsigned pc;
};

/// Calls `handler` for each fault. With a null handler, a fault halts the CPU.
void r0_on_fault(void (*handler)(struct r0_fault *));

/// On the board, start-up copies a function with this attribute into RAM.
#define R0_IN_RAM __attribute__((__section__(".ramfunc"), __noinline__))

#ifdef __cplusplus
}
#endif

#endif // R0_BOARD_H
