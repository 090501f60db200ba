// RUN: %r0cc -O0 -g %s -o %t.O0
// RUN: %r0cc -O2 -g %s -o %t
// RUN: %r0cc -O2 -g -funwind-tables %s -o %t.eh
// RUN: %trap %t.O0 divide | FileCheck %s
// RUN: %trap %t divide | FileCheck %s
// RUN: %trap %t.eh divide | FileCheck %s

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPAQUE __attribute__((noinline, disable_tail_calls))
volatile int Zero;
void (*volatile Null)(void);

// CHECK: r0-sim: trap: division by zero
__attribute__((always_inline)) static inline int divide(int N) {
  // CHECK-NEXT: #0 {{.*}} in divide (inlined) at {{.*}}backtrace.c:[[#@LINE+1]]
  return N / Zero;
}

// CHECK-NEXT: #1 {{.*}} in leaf at {{.*}}backtrace.c:[[#@LINE+1]]
OPAQUE int leaf(int N) { return divide(N); }

OPAQUE int variable(int N) {
  volatile char Bytes[N];
  // CHECK-NEXT: #2 {{.*}} in variable at {{.*}}backtrace.c:[[#@LINE+1]]
  return leaf(Bytes[0] = N);
}

OPAQUE int large(int N) {
  volatile char Bytes[100000];
  // CHECK-NEXT: #3 {{.*}} in large at {{.*}}backtrace.c:[[#@LINE+1]]
  return variable(Bytes[N] = N);
}

OPAQUE int endless(int N) { return Zero ? N : endless(N + 1) + Zero; }

int main(int argc, char **argv) {
  if (!strcmp(argv[1], "divide"))
    // CHECK-NEXT: #4 {{.*}} in main at {{.*}}backtrace.c:[[#@LINE+1]]
    large(argc);
  // CHECK-NEXT: #5 {{.*}} in __r0_start
  // CHECK-NEXT: #6 {{.*}} in _start
  // CHECK-NOT: #7

  // RUN: %trap %t abort | FileCheck --check-prefix=ABORT %s
  // ABORT: r0-sim: trap: the program aborted
  // ABORT: in abort at {{.*}}abort.c:
  // ABORT-NEXT: in main at {{.*}}backtrace.c:[[#@LINE+2]]
  if (!strcmp(argv[1], "abort"))
    abort();

  // RUN: %trap %t null | FileCheck --check-prefix=NULL %s
  // NULL: r0-sim: trap: execution reached 0x00000000, which is not code
  // NULL: #1 {{.*}} in main at {{.*}}backtrace.c:[[#@LINE+2]]
  if (!strcmp(argv[1], "null"))
    Null();

  // RUN: %trap %t recurse | FileCheck --check-prefix=DEEP %s
  // DEEP: r0-sim: trap: stack overflow
  // DEEP-COUNT-64: in endless at
  // DEEP-NEXT: ... and more callers
  if (!strcmp(argv[1], "recurse"))
    endless(0);

  // Ctrl-C works in a loop and in a blocked read, and the totals are written.
  // RUN: %python %S/Inputs/interrupt.py %t spin | FileCheck --check-prefix=STOP %s
  // RUN: %python %S/Inputs/interrupt.py %t read | FileCheck --check-prefix=STOP %s
  // STOP: r0-sim: interrupted after [[#CYCLES:]] cycles
  // STOP: in main at {{.*}}backtrace.c:
  // STOP: "cycles": [[#CYCLES]],
  // STOP: died of SIGINT
  puts("ready");
  fflush(stdout);
  if (!strcmp(argv[1], "read"))
    getchar();
  while (!Zero)
    ;
}

// Without -g there are names, and without symbols there are addresses.
// RUN: %r0cc -O2 %s -o %t.plain
// RUN: %trap %t.plain divide | FileCheck --check-prefix=PLAIN %s
// PLAIN:      #0 {{.*}} in leaf{{$}}
// PLAIN-NEXT: #1 {{.*}} in variable{{$}}
// PLAIN-NEXT: #2 {{.*}} in large{{$}}
// PLAIN-NEXT: #3 {{.*}} in main{{$}}
// RUN: llvm-strip %t -o %t.stripped
// RUN: %trap %t.stripped divide | FileCheck --check-prefix=STRIPPED %s
// STRIPPED: #0 0x{{[0-9a-f]+}} in ??{{$}}

// Debug information that is nonsense changes neither the cause nor the status.
// RUN: llvm-objcopy --update-section .debug_info=%s --update-section .debug_frame=%s %t %t.damaged
// RUN: %trap %t.damaged divide | FileCheck --check-prefix=DAMAGED %s
// DAMAGED: r0-sim: trap: division by zero
// DAMAGED: #0 {{.*}} in leaf
