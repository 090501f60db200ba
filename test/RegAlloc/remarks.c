// REQUIRES: r0
// RUN: %r0cc -O2 -Rpass-missed=regalloc -c %s -o %t.o 2>&1 | FileCheck %s

int next(void);

int twice(void) {
  // CHECK: remarks.c:[[@LINE+1]]:{{[0-9]+}}: remark: spilled %{{[0-9]+}} at a cost of 4.00 (stores: 1, reloads: 1, folded: 0, copies: 0)
  int first = next();
  return first ^ next();
}
