// The first reference case: each function holds all that it declares.

// DEFINE: %{cc} = %r0cc -mllvm -verify-machineinstrs -mllvm -r0-sreg-layout=frame %s
// RUN: %{cc} -O0 -o %t && r0-sim %t | FileCheck %s --check-prefix=Y1
// RUN: %{cc} -O2 -o %t && r0-sim %t | FileCheck %s --check-prefix=Y1
// RUN: %{cc} -O0 -mllvm -r0-sreg-granule=2 -o %t && r0-sim %t | FileCheck %s --check-prefix=Y2
// RUN: %{cc} -O2 -mllvm -r0-sreg-granule=2 -o %t && r0-sim %t | FileCheck %s --check-prefix=Y2
// RUN: %{cc} -O0 -mllvm -r0-sreg-granule=4 -o %t && r0-sim %t | FileCheck %s --check-prefix=Y4
// RUN: %{cc} -O2 -mllvm -r0-sreg-granule=4 -o %t && r0-sim %t | FileCheck %s --check-prefix=Y4
// RUN: %{cc} -O0 -S -mllvm -stop-after=r0-sreg-frame -o - | FileCheck %s --check-prefix=MIR
// RUN: %{cc} -O2 -S -mllvm -stop-after=r0-sreg-frame -o - | FileCheck %s --check-prefix=MIR

// Y1:      foo1: depth 2, reg2 0, reg1 1
// Y1-NEXT: foo2: depth 4, reg2 2, reg1 3
// Y1-NEXT: foo3: depth 5, r 2, reg0 4
// Y1-NEXT: main: depth 0

// Y2: foo1: depth 2,
// Y2: foo2: depth 4,
// Y2: foo3: depth 6,

// Y4: foo1: depth 4,
// Y4: foo2: depth 8,
// Y4: foo3: depth 12,

#include <r0/sreg.h>
#include <stdio.h>

char from[4], to[2][4];

// MIR-LABEL: name: foo3
// MIR:       $r29 = SSP_MOVE $r29, 8
// MIR:       CALL @printf
// MIR:       $r29 = SSP_MOVE $r29, -8
__attribute__((noinline)) void foo3(SReg r) {
  SReg reg0;
  printf("foo3: depth %u, r %u, reg0 %u\n", sreg_depth(), sreg_index(r),
         sreg_index(reg0));
}

// MIR-LABEL: name: foo2
// MIR:       $r29 = SSP_MOVE $r29, 16
// MIR:       CALL @printf
// MIR:       [[REG2:%[0-9]+]]:gpr = ADDI $r29, -16
// MIR-NEXT:  $r1 = COPY [[REG2]]
// MIR-NEXT:  CALL @foo3
// MIR:       SCLEAR $r29, -16
// MIR-NEXT:  $r29 = SSP_MOVE $r29, -16
__attribute__((noinline)) void foo2(void) {
  SReg reg1, reg2;
  printf("foo2: depth %u, reg2 %u, reg1 %u\n", sreg_depth(), sreg_index(reg2),
         sreg_index(reg1));
  foo3(reg2);
}

// MIR-LABEL: name: foo1
// MIR:       $r29 = SSP_MOVE $r29, 16
// MIR:       CALL @foo2
// MIR:       SWAIT $r29, -8
// MIR-NEXT:  SWAIT $r29, -16
// MIR-NEXT:  $r29 = SSP_MOVE $r29, -16
__attribute__((noinline)) void foo1(void) {
  SReg reg1, reg2;
  sreg_request(reg1, to[0], from, 4);
  sreg_request(reg2, to[1], from, 4);
  printf("foo1: depth %u, reg2 %u, reg1 %u\n", sreg_depth(), sreg_index(reg2),
         sreg_index(reg1));
  foo2();
  sreg_wait(reg1);
  sreg_wait(reg2);
}

int main(void) {
  foo1();
  printf("main: depth %u\n", sreg_depth());
}
