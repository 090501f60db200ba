/* The part of the scenarios that is compiled apart. */

#include "scenarios.h"

static unsigned char bytes[256], sink[1 << 16];
static unsigned short sunk;
static SRegRef kept;

__attribute__((constructor)) static void fill(void) {
  for (int i = 0; i < 256; i++)
    bytes[i] = i;
}

const unsigned char *byte(unsigned char value) { return &bytes[value]; }

void start(SRegRef r, unsigned char value) {
  sreg_request(r, &sink[sunk++], byte(value), 1);
}

void keep(SRegRef r) { kept = r; }
void start_kept(unsigned char value) { start(kept, value); }
unsigned wait_kept(void) { return sreg_wait(kept); }

unsigned echo(unsigned char value) {
  SReg r;
  start(r, value);
  return sreg_wait(r);
}

void jump_from(int levels, unsigned char *bytes, jmp_buf target) {
  if (levels == 0)
    longjmp(target, 1);
  SReg r;
  sreg_request(r, bytes, byte(levels), 1);
  jump_from(levels - 1, bytes + 1, target);
  sreg_wait(r);
}
