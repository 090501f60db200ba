// RUN: %r0cc -O2 -S %s -o - | FileCheck %s --check-prefix=USUAL
// RUN: %r0cc -O2 -Werror -ffixed-r9 -ffixed-r16 -ffixed-r28 -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not=r9 --implicit-check-not=r16 --implicit-check-not='fp,'
// RUN: %r0cc -O2 -ffixed-r9 -ffixed-r16 -ffixed-r28 -flto %s -o %t && r0-sim %t
// RUN: not %r0cc -ffixed-r8 -c %s -o %t 2>&1 | grep 'only r9 to r28 can be fixed'

// USUAL-DAG: r9
// USUAL-DAG: r16
// USUAL-DAG: fp,
// CHECK: many:

#define FIVE(X, n) X(n##0) X(n##1) X(n##2) X(n##3) X(n##4)
#define EACH(X) FIVE(X, 1) FIVE(X, 2) FIVE(X, 3) FIVE(X, 4)
#define READ(n) int v##n = in[n];
#define WRITE(n) out[n] = v##n;

__attribute__((noinline)) int many(volatile int *in, int size) {
  volatile int out[size];
  EACH(READ) EACH(WRITE) return out[44];
}

volatile int table[45] = {[44] = 7}, size = 45;
int main(void) { return many(table, size) != 7; }
