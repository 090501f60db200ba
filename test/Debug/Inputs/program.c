// The argument's first letter chooses what it does.

#include <r0/board.h>
#include <r0/sreg.h>
#include <stdio.h>
#include <unistd.h>

volatile int counter, ticks, *volatile nowhere;
int source[4] = {1, 2, 3, 4}, copied[4];
char typed[8];

__attribute__((noinline)) int add(int a, int b) { return counter = a + b; }
__attribute__((noinline)) void tick(void) { ++ticks; }
__attribute__((noinline)) void issued(void) { __asm__ volatile(""); }

static void copy(void) {
  SReg reply;
  sreg_request(reply, copied, source, sizeof source);
  issued();
  for (int i = 0; i != 1000; ++i)
    counter = i;
  sreg_wait(reply);
}

int main(int argc, char **argv) {
  switch (argc > 1 ? argv[1][0] : 0) {
  case 'b':
    __builtin_debugtrap();
    return 9;
  case 'c':
    copy();
    break;
  case 'd':
    return argc / counter;
  case 'i':
    r0_on_interrupt(R0_TIMER, tick);
    break;
  case 'l':
    for (;;)
      ++counter;
  case 'n':
    return *nowhere;
  case 'r':
    return read(0, typed, sizeof typed);
  }
  for (int i = 1; i <= 3; ++i)
    add(counter, i);
  printf("counted %d\n", counter);
  return counter;
}
