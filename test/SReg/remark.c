// RUN: %r0cc -w -O2 -Rpass-analysis=r0-sreg -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=remark:
// RUN: %r0cc -w -O0 -Rpass-analysis=r0-sreg -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=remark:

#include <r0/sreg.h>
#include <setjmp.h>

void use(__attribute__((noescape)) SRegRef);

void none(SRegRef r) { use(r); }

// CHECK: remark.c:[[@LINE+1]]:{{[0-9]+}}: remark: mixed holds at most 3 SRegs: outer in slot 0, pair in slots 1 to 2, later in slot 1, spare unused
void mixed(void) {
  SReg outer, pair[2], later, spare;
  use(outer);
  use(pair[0]);
  use(0);
  sreg_wait(pair[0]);
  sreg_wait(pair[1]);
  use(later);
}

// CHECK: remark: pinned holds at most 1 SReg, pinned by setjmp: r in slot 0
int pinned(jmp_buf buffer) {
  SReg r;
  if (setjmp(buffer))
    return 1;
  return 0;
}
