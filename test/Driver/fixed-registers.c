// RUN: %r0cc -O2 -S %s -o - | FileCheck %s --check-prefix=USUAL
// RUN: %r0cc -O2 -Werror -ffixed-r9 -ffixed-r16 -ffixed-r28 -S %s -o - \
// RUN:   | FileCheck %s --implicit-check-not=r9 --implicit-check-not=r16 --implicit-check-not='fp,'
// RUN: %r0cc -O2 -ffixed-r9 -ffixed-r16 -ffixed-r28 -flto %s -o %t && r0-sim %t
// RUN: not %r0cc -ffixed-r8 -c %s -o %t 2>&1 | grep 'only r9 to r28 can be fixed'

// USUAL-DAG: r9
// USUAL-DAG: r16
// USUAL-DAG: fp,
// CHECK: many:

#define EACH(X)                                                                \
  X(0)                                                                         \
  X(1)                                                                         \
  X(2)                                                                         \
  X(3)                                                                         \
  X(4)                                                                         \
  X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15) X(16) X(17)     \
      X(18) X(19)
#define READ(n) int v##n = in[n];
#define WRITE(n) out[n] = v##n;

__attribute__((noinline)) int many(volatile int *in, int size) {
  volatile int out[size];
  EACH(READ) EACH(WRITE) return out[19];
}

volatile int table[20] = {[19] = 7}, size = 20;
int main(void) { return many(table, size) != 7; }
