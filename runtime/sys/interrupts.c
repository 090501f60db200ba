//===- interrupts.c - Handlers in C ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "interrupts.h"

static void (*Handlers[R0_LINES])(void);
static void (*FaultHandler)(struct r0_fault *);
uint32_t __r0_handled_lines;

// r0-sreg-depth knows the next two by name, and counts each handler apart.

__attribute__((noinline)) unsigned __r0_serve_line(void) {
  unsigned Line = R0_REGISTER(R0_LINES_CLAIM);
  if (Line != R0_LINES && Handlers[Line])
    Handlers[Line]();
  return Line;
}

void __r0_serve(uint32_t *PC) {
  enum R0Cause Cause = r0_read_control(R0ControlCause);
  if (Cause == R0CauseInterrupt) {
    unsigned Line = __r0_serve_line();
    if (__r0_preempt)
      __r0_preempt(Line, 0);
    return;
  }
  struct r0_fault Fault = {Cause, r0_read_control(R0ControlAddress), *PC};
  if (Cause != R0CauseWait)
    FaultHandler(&Fault);
  else if (__r0_preempt)
    __r0_preempt(R0_LINES, (void *)Fault.address);
  *PC = Fault.pc;
}

void r0_on_interrupt(unsigned Line, void (*Handler)(void)) {
  if (Line >= R0_LINES)
    __builtin_trap();
  unsigned Old = r0_interrupts_off();
  r0_write_control(R0ControlInterruptVector, __r0_trap_entry);
  Handlers[Line] = Handler;
  uint32_t Bit = 1u << Line, Wanted = Handler ? Bit : 0;
  __r0_handled_lines = (__r0_handled_lines & ~Bit) | Wanted;
  R0_REGISTER(R0_LINES_ENABLED) =
      (R0_REGISTER(R0_LINES_ENABLED) & ~Bit) | Wanted;
  r0_interrupts_restore(Old);
}

void r0_on_fault(void (*Handler)(struct r0_fault *)) {
  FaultHandler = Handler;
  r0_write_control(R0ControlFaultVector, Handler ? __r0_trap_entry : 0);
}

void r0_timer_every(unsigned Cycles) { R0_REGISTER(R0_TIMER_PERIOD) = Cycles; }

void __r0_await(uint32_t Lines, bool WereOn) {
  uint32_t Enabled = R0_REGISTER(R0_LINES_ENABLED);
  R0_REGISTER(R0_LINES_ENABLED) = Enabled | Lines;
  // The lines stay unmasked, since another thread may be waiting for them too.
  if (__r0_block_until_interrupt && WereOn && !isHandling())
    return __r0_block_until_interrupt();
  sleepUntilRaised();
  R0_REGISTER(R0_LINES_ENABLED) = Enabled;
}

void r0_wait_for_interrupt(void) {
  unsigned Old = r0_interrupts_off();
  __r0_await(0, Old);
  r0_interrupts_restore(Old);
}
