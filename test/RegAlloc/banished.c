// Hundreds of values are live at once, so most get no span between references.
// The last reference to each writes a result that must not be stored.

// REQUIRES: r0
// RUN: %coloring-cc --target=x86_64-linux-gnu -S %s -o /dev/null
// RUN: %r0cc -O2 -mllvm -coloring-verify -mllvm -verify-machineinstrs %s -o %t
// RUN: r0-sim %t

#define FOUR(Do, N) Do(N##0) Do(N##1) Do(N##2) Do(N##3)
#define SIXTEEN(Do, N)                                                         \
  FOUR(Do, N##0) FOUR(Do, N##1) FOUR(Do, N##2) FOUR(Do, N##3)
#define SIXTY_FOUR(Do, N)                                                      \
  SIXTEEN(Do, N##0) SIXTEEN(Do, N##1) SIXTEEN(Do, N##2) SIXTEEN(Do, N##3)
#define ALL(Do) SIXTY_FOUR(Do, 1) SIXTY_FOUR(Do, 2) SIXTY_FOUR(Do, 3)

volatile int cell, wrong;

#define LOAD(N)                                                                \
  cell = N;                                                                    \
  int v##N = cell;
#define CHECK(N)                                                               \
  wrong |= v##N ^ N;                                                           \
  __asm__ volatile("" : "+r"(v##N) : : "memory");

int main(void) {
  ALL(LOAD)
  ALL(CHECK)
  return wrong != 0;
}
