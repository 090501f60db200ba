//===- interrupts.h - What the thread library builds on -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_SYS_INTERRUPTS_H
#define R0_RUNTIME_SYS_INTERRUPTS_H

#include <r0/board.h>
#include <stdbool.h>
#include <stdint.h>

/// Both vectors may point here.
void __r0_trap_entry(void);

/// The lines that have a handler, as bits.
extern uint32_t __r0_handled_lines;

/// Claims one line and calls its handler. Returns it, or R0_LINES for none.
unsigned __r0_serve_line(void);

/// Sleeps until an unmasked line, or one of \p Lines, is raised. Interrupts are
/// off, and \p WereOn says whether the caller's own caller had them on.
void __r0_await(uint32_t Lines, bool WereOn);

// The thread library defines these two.

/// Ends each interrupt. \p Awaited is the handle that the thread would have
/// stalled on, if that was the cause.
__attribute__((weak)) void __r0_preempt(unsigned Line, void *Awaited);
__attribute__((weak)) void __r0_block_until_interrupt(void);

static inline bool isHandling(void) {
  return r0_read_control(R0ControlStatus) & R0_STATUS_HANDLING;
}

static inline void sleepUntilRaised(void) {
  __asm__ volatile("wfi" : : : "memory");
}

static inline uint64_t readCycles(void) {
  uint32_t Low, High;
  __asm__ volatile("rdcycle %0, %1" : "=r"(Low), "=r"(High));
  return (uint64_t)High << 32 | Low;
}

#endif // R0_RUNTIME_SYS_INTERRUPTS_H
