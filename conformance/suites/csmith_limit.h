//===- csmith_limit.h - Stops a Csmith program that runs long -----*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For the host's build. The limit is on processor time, so that a busy machine
// does not reach it sooner, and is finer than setrlimit's whole seconds.
//
//===----------------------------------------------------------------------===//

#include <sys/time.h>

__attribute__((constructor)) static void limitProcessorTime(void) {
  struct itimerval Limit = {.it_value.tv_usec = 50000};
  setitimer(ITIMER_VIRTUAL, &Limit, 0);
}
