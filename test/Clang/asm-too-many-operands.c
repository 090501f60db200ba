// More operands than registers is an error with its source line.

// RUN: rm -f %t.o
// DEFINE: %{refused} = -c %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not='Stack dump'
// RUN: not %r0cc -O0 %{refused}
// RUN: not %r0cc -O2 %{refused}
// RUN: not %r0cc -O2 -mllvm -regalloc=greedy %{refused}
// RUN: not test -e %t.o

#define FIVE(n)                                                                \
  "r"(p[n]), "r"(p[n + 1]), "r"(p[n + 2]), "r"(p[n + 3]), "r"(p[n + 4])

void f(volatile long long *p) {
  // CHECK: asm-too-many-operands.c:[[@LINE+1]]:{{[0-9]+}}: error: inline assembly requires more registers than available
  asm volatile("" ::FIVE(0), FIVE(5), FIVE(10));
}
