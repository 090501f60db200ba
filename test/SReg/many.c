// Enough SRegs at once for the blocks to be cut, and for first fit to skip ahead.

// DEFINE: %{run} = -w %s -o %t && r0-sim --stats=- %t 2>&1 | FileCheck %s
// RUN: %r0cc -O0 -mllvm -r0-sreg-layout=early %{run}
// RUN: %r0cc -O2 -mllvm -r0-sreg-granule=4 %{run}
// RUN: r0-sim %t

// CHECK: "requests": 1024,
// CHECK: "sreg_peak": 1024,

#include <r0/sreg.h>

#define EACH4(f, n) f(n##0) f(n##1) f(n##2) f(n##3)
#define EACH16(f, n) EACH4(f, n##0) EACH4(f, n##1) EACH4(f, n##2) EACH4(f, n##3)
#define EACH64(f, n)                                                           \
  EACH16(f, n##0) EACH16(f, n##1) EACH16(f, n##2) EACH16(f, n##3)
#define EACH256(f, n)                                                          \
  EACH64(f, n##0) EACH64(f, n##1) EACH64(f, n##2) EACH64(f, n##3)
#define EACH(f) EACH256(f, 00) EACH256(f, 01) EACH256(f, 02) EACH256(f, 03)

#define START(n)                                                               \
  SReg r##n;                                                                   \
  sreg_request(r##n, to + (n), from + (n) % 5, 1);
#define FINISH(n) wrong |= sreg_wait(r##n) != from[(n) % 5];

const unsigned char from[] = {1, 2, 3, 4, 5};
unsigned char to[040000];

int main(void) {
  int wrong = 0;
  EACH(START)
  EACH(FINISH)
  return wrong;
}
