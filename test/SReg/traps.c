// What the compiler cannot see is a trap, with its source line.

// RUN: %r0cc -O2 -g %s -o %t
// RUN: r0-sim --sregs=4 --sreg-overflow=96 %t deep 100
// RUN: not r0-sim --sregs=4 --sreg-overflow=96 %t deep 101 2>&1 | FileCheck %s --check-prefix=FULL
// RUN: not r0-sim %t stale 2>&1 | FileCheck %s --check-prefix=STALE
// RUN: not r0-sim %t init 2>&1 | FileCheck %s --check-prefix=INIT

#include <r0/sreg.h>
#include <stdlib.h>

// FULL: overflow area
// FULL: descend{{.*}}traps.c
void descend(int levels) {
  SReg r;
  sreg_request(r, 0, 0, 0);
  if (levels > 1)
    descend(levels - 1);
  sreg_wait(r);
}

SRegRef volatile kept;

int main(int argc, char **argv) {
  if (*argv[1] == 'd') {
    descend(atoi(argv[2]));
    return 0;
  }
  {
    SReg r;
    kept = r;
    if (*argv[1] == 'i')
      // INIT: SReg stack
      // INIT: traps.c:[[@LINE+1]]
      sreg_init(kept);
  }
  // STALE: ssp
  // STALE: traps.c:[[@LINE+2]]
  if (sreg_depth() == 0)
    sreg_wait(kept);
}
