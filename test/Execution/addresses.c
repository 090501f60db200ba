// Computed goto, and the addresses of returns and frames.

// RUN: %execute_each(-fno-omit-frame-pointer -Wno-frame-address)

#include "check.h"

OPAQUE int interpret(const char *code) {
  static void *const operations[] = {&&stop, &&increment, &&twice};
  static const int offsets[] = {&&stop - &&stop, &&increment - &&stop,
                                &&twice - &&stop};
  int value = 0;
  goto *operations[+*code++];
increment:
  value += 1;
  goto *(&&stop + offsets[+*code++]);
twice:
  value *= 2;
  goto *operations[+*code++];
stop:
  return value;
}

void *returns[2], *frames[2];

OPAQUE void inner(void) {
  escape(0); // This overwrites ra.
  returns[0] = __builtin_return_address(0),
  returns[1] = __builtin_return_address(1);
  frames[0] = __builtin_frame_address(0),
  frames[1] = __builtin_frame_address(1);
}

OPAQUE void outer(void) {
  inner();
  char *frame = __builtin_frame_address(0);
  assert(frames[1] == frame && (char *)frames[0] < frame);
  assert(returns[1] == __builtin_return_address(0));
  // The frame record, as docs/abi.md lays it out.
  assert(((void **)frame)[-1] == returns[1]);
  // The word before the return address is a call.
  assert(((unsigned *)returns[0])[-1] >> 26 == 0x06);
}

int main(void) {
  assert(interpret("\1\2\2\1\2") == 10);
  outer();
}
