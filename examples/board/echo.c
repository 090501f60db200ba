// Echoes the UART and counts timer ticks, each from its interrupt:
//   echo hello | ./r0 run examples/board/echo.c --config=r0-board.cfg

#include <r0/board.h>
#include <stdbool.h>
#include <stdio.h>

static volatile unsigned Ticks;
static volatile bool HasHungUp;

static void tick(void) { ++Ticks; }

static void echo(void) {
  unsigned Status = R0_REGISTER(R0_UART_STATUS);
  if (Status & R0_UART_RECEIVED)
    R0_REGISTER(R0_UART_DATA) = R0_REGISTER(R0_UART_DATA);
  HasHungUp = Status & R0_UART_HUNG_UP;
}

int main(void) {
  r0_on_interrupt(R0_TIMER, tick);
  r0_timer_every(1000);
  r0_on_interrupt(R0_UART, echo);

  // With interrupts off, the last one cannot come between the test and the
  // wait.
  for (bool IsDone = false; !IsDone;) {
    unsigned Old = r0_interrupts_off();
    IsDone = HasHungUp;
    if (!IsDone)
      r0_wait_for_interrupt();
    r0_interrupts_restore(Old);
  }
  printf("%u ticks\n", Ticks);
}
