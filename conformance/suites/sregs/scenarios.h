#include <r0/sreg.h>
#include <setjmp.h>

/* Starts a request whose reply is `value`, and returns with it in flight. */
void start(SRegRef r, unsigned char value);

/* Keeps the handle, for start_kept and wait_kept. */
void keep(SRegRef r);
void start_kept(unsigned char value);
unsigned wait_kept(void);

/* Returns `value`, by way of an SReg of its own. */
unsigned echo(unsigned char value);

/* Jumps from under `levels` frames, each with a request for one of `bytes`. */
void jump_from(int levels, unsigned char *bytes, jmp_buf target);

/* The address of a byte that holds `value`. */
const unsigned char *byte(unsigned char value);
