// RUN: %r0cc -fsyntax-only -ferror-limit=0 -Xclang -verify -Wno-return-stack-address -Wno-user-defined-warnings %s

// clang-format off: an expected diagnostic has to stay on its line.

// An error names the file and the line, and leaves no object.
// RUN: rm -f %t.o && not %r0cc -w -c %s -o %t.o 2>&1 | FileCheck %s
// RUN: not test -e %t.o

#include <r0/sreg.h>
#include <string.h>

struct job {
  int id;
  SReg done;
};

SRegRef returned(int c, SRegRef other) {
  SReg r, many[2];
  SRegRef alias = r;
  if (c == 1)
    // CHECK: errors.c:[[@LINE+1]]:12: error: cannot return the handle of 'r'
    return r; // expected-error {{cannot return the handle of 'r'}}
  if (c == 2)
    return many[c & 1]; // expected-error {{cannot return the handle of 'many'}}
  if (c == 3)
    return alias; // expected-error {{cannot return the handle of 'r'}}
  return c ? other : &r[0]; // expected-error {{cannot return the handle of 'r'}}
}

unsigned fields(SRegRef other) {
  SReg r;
  SReg busy = {{1, 0}}; // expected-error {{an SReg can only start as zero}}
  r->value = 1; // expected-error {{the fields of an SReg are private}}
  r[0].pending++; // expected-error {{the fields of an SReg are private}}
  *(unsigned *)r = 0; // expected-error {{the fields of an SReg are private}}
  *r = (struct __sreg){0}; // expected-error {{the fields of an SReg are private}}
  memset(r, 0, sizeof r); // expected-error {{the fields of an SReg are private}}
  if (((char *)r)[4]) // expected-error {{the fields of an SReg are private}}
    return 0;
  return other->pending; // expected-error {{the fields of an SReg are private}}
}

struct job started = {1, {{.value = 2}}}; // expected-error {{an SReg can only start as zero}}

void take(struct job);

struct job copies(struct job *a, struct job *b) {
  SReg r, s;
  *r = *s; // expected-error {{cannot copy an SReg}}
  memcpy(r, s, sizeof r); // expected-error {{cannot copy an SReg}}
  *a = *b; // expected-error {{cannot copy 'struct job', which holds an SReg}}
  memmove(a, b, sizeof *a); // expected-error {{cannot copy 'struct job'}}
  take(*a); // expected-error {{cannot copy 'struct job'}}
  return *b; // expected-error {{cannot copy 'struct job'}}
}

void lengths(int n) {
  SReg row[n]; // expected-error {{an array of SRegs cannot have a variable length}}
  SReg grid[2][n]; // expected-error {{an array of SRegs cannot have a variable length}}
}

union hidden {
  int number;
  SReg r; // expected-error {{a union cannot hold an SReg}}
  struct job jobs[2]; // expected-error {{a union cannot hold an SReg}}
  SRegRef fine;
};

void kinds(SRegRef r, unsigned kind) {
  sreg_issue(r, 63, 0, 0, 0);
  sreg_issue(r, 64, 0, 0, 0); // expected-error {{must be a constant from 0 to 63}}
  sreg_issue(r, -1, 0, 0, 0); // expected-error {{must be a constant from 0 to 63}}
  sreg_issue(r, kind, 0, 0, 0); // expected-error {{must be a constant from 0 to 63}}
}

void *address(void) {
  return sreg_wait; // expected-error {{undeclared identifier}}
}
