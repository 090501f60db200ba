//===- csmith_host.h - Csmith's runtime, built once for the host -*- C++
//-*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without optimisation GCC would compile all of Csmith's arithmetic into each
// program, which is half the cost of a reference. So a program includes this
// file first, and links what this file gives when BUILDING_RUNTIME is defined.
//
//===----------------------------------------------------------------------===//

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>

#ifdef BUILDING_RUNTIME
#include <sys/time.h>

// Stops a program that runs long. The limit is on processor time, so that a
// busy machine does not reach it sooner, and is finer than setrlimit's seconds.
__attribute__((constructor)) static void limitProcessorTime(void) {
  struct itimerval Limit = {.it_value.tv_usec = 50000};
  setitimer(ITIMER_VIRTUAL, &Limit, 0);
}

#define STATIC
#else
#define STATIC extern inline __attribute__((gnu_inline))
#endif

#define FUNC_NAME(Name) safe_##Name
#define UNDEFINED(Value) (Value)
#define LOG_INDEX
#define LOG_EXEC
#include <safe_math.h>

// This finds the arithmetic already included.
#include <csmith.h>
