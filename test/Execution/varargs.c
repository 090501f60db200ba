// Variadic values of each kind, at each position across the last argument
// register, behind 1 to 9 named words.

// RUN: %execute_each()

#include "check.h"
#include <stdarg.h>

struct three {
  char c[3];
};
struct six {
  short s[3];
};
struct large {
  long long x[3];
};
struct none {};

static void take(va_list list) {
  assert(va_arg(list, long long) == -0x123456789a);
  assert(va_arg(list, double) == 2.5);
  assert(va_arg(list, struct three).c[2] == 3);
  va_arg(list, struct none);
  struct six six = va_arg(list, struct six);
  assert(six.s[0] == -4 && six.s[2] == 6);
  assert(va_arg(list, struct large).x[2] == 9);
  assert(__imag__ va_arg(list, _Complex float) == 11);
  assert(va_arg(list, int) == -12);
}

#define VALUES                                                                 \
  -0x123456789a, 2.5f, (struct three){{1, 2, 3}}, (struct none){},             \
      (struct six){{-4, 5, 6}}, (struct large){{7, 8, 9}},                     \
      __builtin_complex(10.f, 11.f), (signed char)-12

OPAQUE void after_words(int count, ...) {
  va_list list, copy;
  va_start(list, count);
  while (count--)
    assert(va_arg(list, int) == count);
  va_copy(copy, list);
  take(list);
  take(copy);
  va_end(copy);
  va_end(list);
}

#define NAMED(Name, ...)                                                       \
  OPAQUE struct large Name(__VA_ARGS__, ...) {                                 \
    va_list list;                                                              \
    va_start(list, last);                                                      \
    take(list);                                                                \
    va_end(list);                                                              \
    return (struct large){{last}};                                             \
  }
// The result's address is a word too.
NAMED(named7, double a, double b, int c, int last)
NAMED(named8, double a, double b, double c, int last)
NAMED(named9, double a, double b, double c, long long last)

int main(void) {
  after_words(0, VALUES);
  after_words(1, 0, VALUES);
  after_words(2, 1, 0, VALUES);
  after_words(3, 2, 1, 0, VALUES);
  after_words(4, 3, 2, 1, 0, VALUES);
  after_words(5, 4, 3, 2, 1, 0, VALUES);
  after_words(6, 5, 4, 3, 2, 1, 0, VALUES);
  after_words(7, 6, 5, 4, 3, 2, 1, 0, VALUES);
  assert(named7(0, 0, 0, 7, VALUES).x[0] == 7);
  assert(named8(0, 0, 0, 8, VALUES).x[0] == 8);
  assert(named9(0, 0, 0, 9ll << 32, VALUES).x[0] == 9ll << 32);
}
