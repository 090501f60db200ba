// Four operands need the four byte registers, so the fifth has to keep out.
// RUN: %coloring-cc -m32 -fno-pic -S %s -o - | FileCheck %s
// CHECK: # %e{{[abcd]}}x %e{{[abcd]}}x %e{{si|di|bp}} %e{{[abcd]}}x %e{{[abcd]}}x

unsigned p[16];
void f(int n) {
  unsigned a = p[0], b = p[1], c = p[2], d = p[3], e = p[4];
  while (n--) {
    asm volatile("# %0 %1 %2 %3 %4"
                 : "+q"(c), "+q"(e), "+r"(a), "+q"(b)
                 : "q"(d));
    asm volatile("" : "+q"(a), "+q"(b) : "q"(d));
  }
  p[0] = a;
  p[1] = b;
  p[2] = c;
  p[3] = d;
  p[4] = e;
}
