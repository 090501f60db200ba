// Code under pressure gives the same answer with any improvement off, at -O0,
// and in a function that is not optimised.

// REQUIRES: r0
// DEFINE: %{compile} = %r0cc -mllvm -coloring-verify -mllvm -verify-machineinstrs -mllvm -r0-allocatable-regs=6 %s -o %t
// RUN: %{compile} -O2 && r0-sim %t
// RUN: %{compile} -O0 -mllvm -regalloc=coloring && r0-sim %t
// RUN: %{compile} -O2 -mllvm -coloring-disable=all && r0-sim %t
// RUN: %{compile} -O2 -mllvm -coloring-disable=fold && r0-sim %t
// RUN: %{compile} -O2 -mllvm -coloring-disable=pressure && r0-sim %t
// RUN: %{compile} -O2 -mllvm -coloring-disable=split && r0-sim %t
// RUN: %{compile} -O2 -mllvm -coloring-disable=costs,exact-search,recolor && r0-sim %t
// RUN: %{compile} -O2 -mllvm -coloring-disable=callee-saved,shrink-wrap && r0-sim %t
// RUN: %{compile} -O2 -mllvm -coloring-disable=odds,graph,shorten && r0-sim %t

__attribute__((optnone, noinline)) unsigned scale(unsigned x, unsigned y) {
  return x * 3 + y;
}

int main(void) {
  unsigned a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
  for (volatile int round = 0; round < 100; round++) {
    unsigned t = a + (b ^ h);
    if (t % 7 == 0)
      t = scale(t, e);
    a = b, b = c, c = d + t, d = e, e = f ^ b, f = g, g = h, h = t;
  }
  return (a ^ b ^ c ^ d ^ e ^ f ^ g ^ h) != 177597269u;
}
