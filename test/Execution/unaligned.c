// Packed and unaligned data. The machine traps on a misaligned access.

// RUN: %execute_each()

#include "check.h"

struct __attribute__((packed)) record {
  char tag;
  short half;
  int word;
  long long pair;
  double real;
  int low : 13;
  unsigned long long high : 43;
};

OPAQUE void update(struct record *r) {
  r->half -= 3, r->word -= 4, r->pair -= 5, r->real -= 6, r->low -= 7,
      r->high -= 8;
}
OPAQUE void copy_word(struct record *to, struct record *from) {
  to->word = from->word;
}
OPAQUE void copy(struct record *to, struct record *from) { *to = *from; }
OPAQUE uint64_t read_pair(const char *p) {
  uint64_t x;
  memcpy(&x, p, 8);
  return x;
}

int main(void) {
  _Alignas(8) char bytes[80];
  for (int offset = 0; offset < 8; ++offset) {
    struct record *r = (struct record *)(bytes + offset), *next = r + 1;
    memset(bytes, 0, sizeof bytes);
    update(r);
    copy_word(next, r);
    assert(next->tag == 0 && next->half == 0 && next->word == -4 &&
           next->pair == 0);
    copy(next, r);
    assert(next->half == -3 && next->pair == -5 && next->real == -6);
    assert(next->low == -7 && next->high == (1ull << 43) - 8 &&
           next[1].tag == 0);
    assert(read_pair(bytes + offset) == 0xfbfffffffcfffd00);
  }
}
