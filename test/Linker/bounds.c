// The usual symbols bound the sections, and zeroed far memory takes no room in
// the object, the executable or the ROM.
//
// RUN: %r0cc -O2 -c %s -o %t.o && %r0cc %t.o -o %t && r0-sim %t
// RUN: %r0cc -O2 -S %s -o %t.s && %r0cc -c %t.s -o %t.2.o
// RUN: %r0cc --config=r0-board.cfg %t.o -o %t.board && r0-sim --board %t.board
// RUN: find %t.o %t.2.o %t %t.board -size +1024k | count 0

extern char etext[], _edata[], __bss_start[], end[], _end[];

__attribute__((section(".far"))) volatile char Zeroed[8 << 20];
__attribute__((section(".far"))) volatile char Filled[] = {1, 2, 3};
volatile char Data = 1, Blank;

static int isBelow(const volatile void *A, const volatile void *B) {
  __asm__("" : "+r"(A), "+r"(B));
  return A <= B;
}

int main(void) {
  Zeroed[5] = Filled[2];
  return !(isBelow(main, etext) && isBelow(etext, &Data) &&
           isBelow(&Data + 1, _edata) && isBelow(_edata, __bss_start) &&
           isBelow(__bss_start, &Blank) && isBelow(&Blank + 1, end) &&
           isBelow(_end, end) && Zeroed[5] == 3 && !Zeroed[sizeof Zeroed - 1]);
}
