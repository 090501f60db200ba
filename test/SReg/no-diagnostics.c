// Correct code, each piece close to something that is diagnosed.

// RUN: %r0cc -Wall -Wextra -pedantic -Werror -c %s -o %t.o
// RUN: %r0cc -Wall -Wextra -Werror -O2 -x c++ -c %s -o %t.o

#include <r0/sreg.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

struct job {
  int id;
  SReg done;
};
struct borrower {
  SRegRef done;
};

char from[16], to[16];
void start(SRegRef), finish(SRegRef), finish_all(void);

SRegRef outlives(SRegRef given, struct job *job, int c) {
  static SReg word;
  SReg r;
  SRegRef changed = r;
  start(changed);
  changed = given;
  return c == 1 ? word : c == 2 ? job->done : changed;
}

unsigned returns_a_reply(void) {
  SReg r;
  start(r);
  return sreg_wait(r) + sizeof r;
}

void finished_elsewhere(void) {
  SReg r;
  struct borrower borrower = {r};
  sreg_request(r, to, from, 4);
  finish(borrower.done);
  to[0] = 1;
}

void polled(void) {
  SReg r;
  sreg_request(r, to, from, 4);
  while (sreg_poll(r))
    ;
  to[0] = 1;
}

void pipelined(int n) {
  SReg r[2];
  char tile[2][4];
  for (int i = 0; i <= n; i++) {
    if (i < n)
      sreg_request(r[i & 1], tile[i & 1], from, 4);
    if (i > 0) {
      sreg_wait(r[~i & 1]);
      tile[~i & 1][0] = 0;
    }
  }
}

void beside_the_buffer(char *moving, size_t n, int c) {
  SReg r;
  sreg_request(r, to + 4, from, 4);
  to[3] = to[8] = from[4] = from[0];
  sreg_request(r, moving, from, 4);
  moving += 4;
  *moving = 0;
  sreg_wait(r);
  sreg_request(r, to, from, n);
  if (n == 0)
    to[0] = 0;
  sreg_wait(r);
  if (c)
    sreg_request(r, to, from, 4);
  if (!c)
    to[0] = 0;
  sreg_wait(r);
}

int gives_up(int c) {
  SReg r;
  char buffer[4];
  sreg_request(r, buffer, from, 4);
  if (c)
    return -1;
  sreg_wait(r);
  return buffer[0];
}

void callers_sreg(SRegRef r) {
  char buffer[4];
  sreg_request(r, buffer, from, 4);
  finish_all();
}

void leaves(jmp_buf out) {
  SReg r;
  sreg_request(r, to, from, 4);
  longjmp(out, 1);
}

#ifndef __cplusplus
void zeroes(struct job *job, const struct job *other) {
  SReg r = {0};
  start(r);
  *job = (struct job){0};
  memset(job, 0, sizeof *job);
  memcpy(job, other, sizeof job->id);
  (void)*job;
}
#endif
