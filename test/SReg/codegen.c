// RUN: %r0cc -w -O2 -mllvm -verify-machineinstrs -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not=__r0_sreg

// Debug information changes no code.
// RUN: %r0cc -w -O2 -c %s -o %t.o && llvm-objcopy -O binary -j .text %t.o %t.plain
// RUN: %r0cc -w -O2 -g -c %s -o %t.o && llvm-objcopy -O binary -j .text %t.o %t.debug
// RUN: cmp %t.plain %t.debug

#include <r0/sreg.h>

void work(void);
void keep(SRegRef);
void lend(__attribute__((noescape)) SRegRef);
int next(int);

// CHECK-LABEL: no_sregs:
// CHECK-NOT:   {{ssp|sreg_frames}}
// CHECK:       jump next
int no_sregs(int x) { return next(x); }

// Each operation is one instruction, and a handle that is passed in costs nothing.
// CHECK-LABEL: operations:
// CHECK-NOT:   {{^[[:space:]]+[a-z]}}
// CHECK:       sreq (r1), r2, r3, r4, 0
// CHECK-NEXT:  sreq (r1), r4, r3, r2, 63
// CHECK-NEXT:  spoll {{r[0-9]+}}, 0(r1)
// CHECK-NEXT:  swait r1, 0(r1)
// CHECK-NEXT:  ret
unsigned operations(SRegRef r, void *to, void *from, size_t n) {
  sreg_request(r, to, from, n);
  sreg_issue(r, 63, n, (uintptr_t)from, (uintptr_t)to);
  sreg_poll(r);
  return sreg_wait(r);
}

// CHECK-LABEL: round_trip:
// CHECK:       addi ssp, ssp, 8
// CHECK-NEXT:  addi [[H:r[0-9]+]], ssp, -8
// CHECK-NEXT:  sreq ([[H]]), r1, r2, r3, 0
// CHECK-NEXT:  swait r1, -8(ssp)
// CHECK-NEXT:  addi ssp, ssp, -8
// CHECK-NEXT:  ret
unsigned round_trip(void *to, void *from, size_t n) {
  SReg r;
  sreg_request(r, to, from, n);
  return sreg_wait(r);
}

// CHECK-LABEL: unused:
// CHECK-NOT:   ssp
// CHECK:       ret
void unused(void) { SReg r; }

// CHECK-LABEL: hoisted:
// CHECK:       addi ssp, ssp, 8
// CHECK:       Loop Header
// CHECK-NOT:   addi {{.*}}ssp
// CHECK:       swait
// CHECK-NOT:   addi {{.*}}ssp
// CHECK:       {{b[a-z]+}} {{.*}}.LBB
// CHECK:       addi ssp, ssp, -8
void hoisted(char *to, char *from, int n) {
  do {
    SReg r;
    sreg_request(r, to++, from++, 1);
    sreg_wait(r);
  } while (--n);
}

// A wait releases a handle that was only lent, but not one that was captured.
// CHECK-LABEL: lent:
// CHECK:       swait
// CHECK-NEXT:  addi ssp, ssp, -8
// CHECK-NEXT:  call work
// CHECK-NOT:   sclear
void lent(void) {
  SReg r;
  lend(r);
  sreg_wait(r);
  work();
}

// CHECK-LABEL: captured:
// CHECK:       swait
// CHECK-NEXT:  call work
// CHECK-NEXT:  sclear -8(ssp)
// CHECK-NEXT:  addi ssp, ssp, -8
// CHECK-NEXT:  call work
void captured(void) {
  {
    SReg r;
    keep(r);
    sreg_wait(r);
    work();
  }
  work();
}

// CHECK-LABEL: one_element_left:
// CHECK:       swait {{r[0-9]+}}, -16(ssp)
// CHECK-NEXT:  sclear -8(ssp)
// CHECK-NEXT:  addi ssp, ssp, -16
void one_element_left(void) {
  SReg r[2];
  lend(r[0]);
  sreg_wait(r[0]);
}

// CHECK-LABEL: long_array:
// CHECK:       Loop Header
// CHECK-NEXT:  sclear 0([[P:r[0-9]+]])
// CHECK-NEXT:  addi [[P]], [[P]], 8
// CHECK-NEXT:  bne
void long_array(void) {
  SReg r[9];
  lend(r[0]);
}

// The largest move of one instruction, and one slot more.
// CHECK-LABEL: at_limit:
// CHECK:       addi ssp, ssp, 32760
// CHECK-NEXT:  spoll r1, -32760(ssp)
unsigned at_limit(void) {
  SReg r[4095];
  return sreg_poll(r[0]);
}

// CHECK-LABEL: past_limit:
// CHECK:       addi ssp, ssp, 32760
// CHECK:       addi ssp, ssp, 16
// CHECK:       add [[FAR:r[0-9]+]], ssp,
// CHECK-NEXT:  spoll r1, 32760([[FAR]])
unsigned past_limit(void) {
  SReg r[4097];
  return sreg_poll(r[0]);
}

// CHECK-LABEL: forced_tail_call:
// CHECK:       sclear -8(ssp)
// CHECK:       addi ssp, ssp, -8
// CHECK:       jump next
int forced_tail_call(int x) {
  SReg r;
  lend(r);
  __attribute__((musttail)) return next(x);
}
