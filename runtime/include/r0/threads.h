//===- threads.h - A thread's stack, SRegs and turn -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_THREADS_H
#define R0_THREADS_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A size of 0 stands for the default.
struct r0_thread_options {
  /// In bytes, for the thread and a handler. By default, 32 KiB.
  size_t stack_size;
  /// As r0-sreg-depth reports them. By default 32, and half of all for `main`.
  unsigned sregs;
  /// If not 0, it takes the lowest free range, where the registers are.
  int in_registers;
};

/// Applies to the threads that the caller creates from now on.
void r0_set_thread_options(struct r0_thread_options options);

/// Define this to change the SRegs of `main`, which by default has the
/// registers. Its stack is the program's.
extern const struct r0_thread_options r0_main_thread;

/// The longest that a thread runs while another is ready. By default it is
/// 10,000 cycles, and 0 is no limit.
void r0_set_time_slice(unsigned cycles);

#ifdef __cplusplus
}
#endif

#endif // R0_THREADS_H
