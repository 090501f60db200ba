// Repair has to move operands of two overlapping classes out of each other's way.
// RUN: %coloring-cc %s -o %t && %t | FileCheck %s
// CHECK: f7d17521

#include <stdio.h>
typedef unsigned u32;
typedef unsigned char u8;
u32 G[1024] __attribute__((aligned(128)));
volatile u32 seen;
/* Folds the low byte of operand N into `seen`. */
#define SEE(N) "addb %b" #N ", seen(%%rip); roll $5, seen(%%rip);"
__attribute__((noinline)) void ext(void) { asm volatile("" ::: "memory"); }
__attribute__((noinline)) void f2(u32 n) {
  u8 x0 = *(G + 480);
  u8 x1 = *(G + 736);
  u32 x2 = *(G + 64);
  u8 x3 = *(G + 864);
  u8 x4 = *(G + 384);
  u32 x5 = *(G + 800);
  u8 x6 = *(G + 736);
  u32 x7 = *(G + 32);
  while (n--) {
    if (*(G + 160) >> n & 1) {
      if (*(G + 512) >> n & 1) {
      }
      x7 = *(G + 800);
      x1 = *(G + 832);
      x0 = *(G + 448);
    }
    if (*(G + 288) >> n & 1) {
      asm volatile(SEE(0) SEE(1) SEE(2) SEE(3) SEE(4) SEE(5) SEE(6) SEE(7)
                   : "+R"(x0), "+r"(x2), "+R"(x4), "+r"(x5)
                   : "R"(x1), "r"(x7), "r"(x3), "R"(x6));
    }
    x5 = *(G + 736);
    if (*(G + 192) >> n & 1) {
      asm volatile(SEE(0) SEE(2) SEE(3) SEE(4) SEE(5) SEE(6) SEE(7)
                   : "+r"(x3), "=&R"(x7), "+r"(x2)
                   : "r"(x4), "r"(x0), "r"(x6), "r"(x1), "r"(x5));
      x7 = *(G + 608);
      x1 = *(G + 448);
      x7 = *(G + 192);
      x2 = *(G + 640);
      if (*(G + 544) >> n & 1) {
        x4 = *(G + 352);
        x0 = *(G + 640);
        x2 = *(G + 736);
        x1 = *(G + 448);
      }
    }
  }
  G[0] = x0;
  G[1] = x1;
  G[2] = x2;
  G[3] = x3;
  G[4] = x4;
  G[5] = x5;
  G[6] = x6;
  G[7] = x7;
}
int main(int argc, char **argv) {
  u32 s = 1;
  for (int i = 0; i < 1024; i++) {
    s = s * 1664525 + 1013904223;
    G[i] = s ^ s >> 13;
  }
  f2(30 + argc);
  printf("%08x\n", seen);
}
