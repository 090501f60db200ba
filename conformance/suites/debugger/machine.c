/* SRegs, an engine's write, and traps. */

#include <r0/sreg.h>

int source[4] = {1, 2, 3, 4}, copied[4];
volatile int divisor, spins;
int (*volatile callback)(void);

__attribute__((noinline)) void spin(void) {
  while (spins != 1000)
    ++spins;
}

__attribute__((noinline)) int divide(int total) { return total / divisor; }

int main(void) {
  SReg reply;
  sreg_request(reply, copied, source, sizeof source);
  spin();
  int mean = divide(sreg_wait(reply));
  return mean + callback();
}
