// Sleeps through three alarms of examples/board/alarm.c, on line 8.

#include <r0/board.h>
#include <stdio.h>

#define ALARM R0_REGISTER(R0_DEVICES_START)

static volatile unsigned Rings;
static void ring(void) { Rings = ALARM; }

int main(void) {
  r0_on_interrupt(R0_FIRST_FREE_LINE, ring);
  while (Rings != 3) {
    ALARM = 5000;
    r0_wait_for_interrupt();
  }
  printf("%u alarms\n", Rings);
}
