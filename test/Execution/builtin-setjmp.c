// RUN: %r0cc -O0 %s -o %t && r0-sim --check-buffers %t
// RUN: %r0cc -O2 %s -o %t && r0-sim --check-buffers %t

#include <r0/sreg.h>

static void *Buffer[5];
static char To;
volatile int Seed = 6;

__attribute__((noinline)) static int leave(int Depth) {
  SReg Done;
  if (Depth)
    return leave(Depth - 1) + Seed;
  sreg_request(Done, &To, "x", 1);
  __builtin_longjmp(Buffer, 1);
}

// The call would be a tail call, were the frame not needed.
__attribute__((noinline)) static int attempt(int Kept) {
  if (__builtin_setjmp(Buffer))
    return Kept * 7;
  return leave(3);
}

int main(void) { return attempt(Seed) != 42 || To != 'x' || sreg_depth(); }
