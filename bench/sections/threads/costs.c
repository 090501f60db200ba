// Times interrupts and switches with the cycle counter.

#include <r0/board.h>
#include <r0/threads.h>
#include <stdio.h>
#include <threads.h>

enum { Rounds = 1000, Line = R0_FIRST_FREE_LINE };

static volatile unsigned Entered;

static unsigned now(void) { return __builtin_readcyclecounter(); }

static void raiseLine(void) { R0_REGISTER(R0_LINES_RAISE) = 1 << Line; }

static void handler(void) { Entered = now(); }

__attribute__((r0_interrupt)) static void rawHandler(void) {
  Entered = now();
  (void)R0_REGISTER(R0_LINES_CLAIM);
}

static void timeInterrupt(const char *Kind) {
  unsigned Start = now();
  raiseLine();
  unsigned End = now();
  printf("into %s: %u\ninto %s and back: %u\n", Kind, Entered - Start, Kind,
         End - Start);
}

static int repeat(void *Action) {
  for (int I = 0; I != Rounds; ++I)
    ((void (*)(void))Action)();
  return 0;
}

static void timeSwitch(const char *Kind, void (*Action)(void)) {
  thrd_t Other;
  thrd_create(&Other, repeat, Action);
  unsigned Start = now();
  repeat(Action);
  unsigned End = now();
  thrd_join(Other, NULL);
  printf("a switch by %s: %u\n", Kind, (End - Start) / (2 * Rounds));
}

int main(void) {
  r0_set_time_slice(0);
  r0_on_interrupt(Line, handler);
  timeInterrupt("a C handler");
  unsigned Vector = r0_swap_control(R0ControlInterruptVector, rawHandler);
  timeInterrupt("a raw handler");
  r0_write_control(R0ControlInterruptVector, Vector);
  timeSwitch("thrd_yield", thrd_yield);
  timeSwitch("an interrupt", raiseLine);
}
