// longjmp restores the registers, and drains and clears the SRegs it abandons.

// RUN: %r0cc -O2 -I %S/Inputs %s -o %t.1
// RUN: %r0cc -O2 -I %S/Inputs -DGRANULE=\"4\" %s -o %t.4
// RUN: r0-sim --async-order=latest %t.1
// RUN: r0-sim --async-order=latest --sregs=4 %t.4
// RUN: r0-sim --async-order=random:3 --sregs=0 %t.4

#include "expect.h"
#include <setjmp.h>

#ifdef GRANULE
__asm__(".sreg_granule " GRANULE);
#endif

static jmp_buf Target;
static const char Source = 5;
static volatile char Landed[4];

static unsigned getSSP(void) {
  unsigned Pointer;
  __asm__ volatile("mov %0, ssp" : "=r"(Pointer));
  return Pointer;
}

/// Takes four SRegs, and makes a request on one of them.
static unsigned requestInNewFrame(unsigned Index) {
  unsigned Slot = getSSP() + 8 * Index;
  __asm__ volatile("addi ssp, ssp, 32; sreq (%0), %1, %2, %3, 0"
                   :
                   : "r"(Slot), "r"(&Landed[Index]), "r"(&Source), "r"(1)
                   : "memory");
  return Slot;
}

__attribute__((noinline)) static void abandon(int Value) {
  for (unsigned Index = 1; Index != 4; ++Index)
    requestInNewFrame(Index);
  __asm__ volatile(
      ".irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28\n"
      "mov r\\n, -1\n"
      ".endr\n"
      "mov r1, %0; mov r2, %1; jump longjmp"
      :
      : "r"(Target), "r"(Value)
      : "r1", "r2", "r16", "r17", "r18", "r19", "r20", "r21", "r22", "r23",
        "r24", "r25", "r26", "r27", "r28", "memory");
}

__attribute__((noinline)) static void jumpBack(void) {
  switch (setjmp(Target)) {
  case 0:
    abandon(0);
  case 1:
    longjmp(Target, -7);
  case -7:
    return;
  }
  abort();
}

int main(int argc, char **argv) {
  unsigned Own = requestInNewFrame(0), Before = getSSP(), Reply;
  jumpBack();
  EXPECT(getSSP() == Before && argc == 1 && !argv[1]);
  EXPECT(Landed[1] == 5 && Landed[2] == 5 && Landed[3] == 5);
  __asm__ volatile("swait %0, (%1)" : "=r"(Reply) : "r"(Own) : "memory");
  EXPECT(Reply == 5);
}
