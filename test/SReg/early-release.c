// The second reference case: ssp drops as each SReg dies.

// DEFINE: %{cc} = %r0cc -mllvm -verify-machineinstrs %s
// DEFINE: %{early} = %{cc} -mllvm -r0-sreg-layout=early
// DEFINE: %{mir} = -S -mllvm -stop-after=r0-sreg-frame -o -
// RUN: %{early} -O0 -o %t && r0-sim %t | FileCheck %s --check-prefix=EARLY
// RUN: %{early} -O2 -o %t && r0-sim %t | FileCheck %s --check-prefix=EARLY
// RUN: %{cc} -O0 -o %t && r0-sim %t | FileCheck %s --check-prefix=PACKED
// RUN: %{cc} -O2 -o %t && r0-sim %t | FileCheck %s --check-prefix=PACKED
// RUN: %{early} -O0 %{mir} | FileCheck %s --check-prefix=MIR
// RUN: %{early} -O2 %{mir} | FileCheck %s --check-prefix=MIR

// EARLY:      reg1=2 depth=2 reg3=1 reg2=0 depth=1 depth=0
// EARLY-NEXT: reg1=2 depth=2 reg2=0 other=1 depth=0

// PACKED:      reg1=0 depth=0 reg3=0 reg2=0 depth=1 depth=0
// PACKED-NEXT: reg1=0 depth=0 reg2=0 other=1 depth=0

// MIR-LABEL: name: example
// MIR:       SSP_MOVE $r29, 24
// MIR:       CALL @work
// MIR:       SWAIT $r29, -8
// MIR:       SSP_MOVE $r29, -8
// MIR-NEXT:  CALL @after_free
// MIR:       CALL @work
// MIR:       SWAIT $r29, -8
// MIR:       SSP_MOVE $r29, -8
// MIR-NEXT:  CALL @work
// MIR:       CALL @after_free
// MIR:       SWAIT $r29, -8
// MIR:       SSP_MOVE $r29, -8
// MIR:       CALL @other
// MIR:       SSP_MOVE $r29, -8
// MIR:       CALL @after_free
// MIR-NOT:   SSP_MOVE

#include <r0/sreg.h>
#include <stdio.h>

char from[4], to[4];

__attribute__((noinline)) void work(const char *name, unsigned index) {
  printf("%s=%u ", name, index);
}
__attribute__((noinline)) void after_free(void) {
  printf("depth=%u ", sreg_depth());
}
__attribute__((noinline)) void other(unsigned index) {
  printf("reg2=%u other=%u ", index, sreg_depth());
}

__attribute__((noinline)) void example(int check) {
  SReg reg1, reg2, reg3;
  sreg_request(reg1, to, from, 4);
  work("reg1", sreg_index(reg1));
  sreg_wait(reg1);
  after_free();
  if (check) {
    sreg_request(reg3, to, from, 4);
    work("reg3", sreg_index(reg3));
    sreg_wait(reg3);
    sreg_request(reg2, to, from, 4);
    work("reg2", sreg_index(reg2));
    after_free();
    sreg_wait(reg2);
  } else {
    sreg_request(reg2, to, from, 4);
    other(sreg_index(reg2));
    sreg_wait(reg2);
  }
  after_free();
}

int main(void) {
  example(1);
  puts("");
  example(0);
  puts("");
}
