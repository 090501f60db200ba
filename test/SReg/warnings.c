// RUN: %r0cc -fsyntax-only -Xclang -verify %s
// RUN: %r0cc -fsyntax-only -Xclang -verify -x c++ %s
// RUN: %r0cc -fsyntax-only -Werror -Wno-user-defined-warnings %s 2>&1 | count 0
// RUN: not %r0cc -fsyntax-only -Werror %s 2>&1 | FileCheck %s

// clang-format off: an expected diagnostic has to stay on its line.

#include <r0/sreg.h>
#include <string.h>

char from[16], to[16];
void work(void);

void never_waited(int c) {
  SReg r, pair[2];
  // CHECK: warnings.c:[[@LINE+1]]:3: error: this request on 'r' is never waited for
  sreg_request(r, to, from, 4); // expected-warning {{this request on 'r' is never waited for}}
  sreg_issue(pair[0], 1, 0, 0, 0);
  sreg_issue(pair[1], 1, 0, 0, 0); // expected-warning {{this request on 'pair' is never waited for}}
  sreg_wait(pair[0]);
}

void no_request(void) {
  SReg r;
  sreg_wait(r); // expected-warning {{no request on 'r' can reach this wait}}
  sreg_request(r, to, from, 4);
  sreg_wait(r);
  sreg_wait(r); // expected-warning {{no request on 'r' can reach this wait}}
}

void new_in_each_round(int n) {
  while (n--) {
    SReg r;
    sreg_wait(r); // expected-warning {{no request on 'r' can reach this wait}}
    sreg_request(r, to, from, 4); // expected-warning {{never waited for}}
  }
}

void written(int i, char *pointer) {
  SReg r;
  sreg_request(r, to, from, sizeof to); // expected-note 4 {{the request starts here}}
  work();
  to[15] = 1; // expected-warning {{buffer 'to' is written while a request on it is in flight}}
  from[i]++; // expected-warning {{buffer 'from' is written}}
  memset(to, 0, 1); // expected-warning {{buffer 'to' is written}}
  sreg_request(r, to + 8, pointer, 4); // expected-warning {{buffer 'to' is written}} expected-note {{starts here}}
  pointer[3] = 0; // expected-warning {{buffer 'pointer' is written}}
  sreg_wait(r);
}

void dies_in_block(void) {
  SReg r;
  {
    char buffer[4];
    sreg_request(r, buffer, from, 4); // expected-note {{the request starts here}}
  } // expected-warning {{buffer 'buffer' goes out of scope while a request on it is in flight}}
  sreg_wait(r);
}

void dies_on_return(SRegRef r, int value) {
  int copy = value;
  sreg_request(r, to, &copy, sizeof copy); // expected-note {{the request starts here}}
} // expected-warning {{buffer 'copy' goes out of scope}}

void member(void) {
  struct {
    SReg done;
  } job; // expected-warning {{the SReg in 'job' is a reply word in memory}}
  sreg_init(job.done);
}
