// Each way that ABI 1 passes a value, and what an SReg's holder can see.

#include <r0/sreg.h>
#include <stdarg.h>

struct small {
  char bytes[3];
};
struct pair {
  float first;
  short second;
};
struct large {
  long long words[3];
};

// The same functions are compiled by release 1 and by the toolchain under test.
struct calls {
  // The last argument straddles r8 and the stack.
  long long (*scalars)(signed char, unsigned short, double, int, int, int,
                       long long);
  struct pair (*in_registers)(struct small, struct pair);
  struct large (*in_memory)(struct large);
  double (*variadic)(int, ...);
  unsigned (*request)(SRegRef);
};

static long long scalars(signed char a, unsigned short b, double c, int d,
                         int e, int f, long long g) {
  return a + b + (int)c + d * e - f + g;
}

static struct pair in_registers(struct small s, struct pair p) {
  return (struct pair){p.first + s.bytes[0], p.second + s.bytes[2]};
}

static struct large in_memory(struct large l) {
  l.words[0] += l.words[2];
  return l;
}

static double variadic(int count, ...) {
  va_list list;
  va_start(list, count);
  double sum = 0;
  while (count--)
    sum += va_arg(list, double);
  va_end(list);
  return sum;
}

// Leaves a request pending on the caller's SReg, and returns its own's number.
static unsigned request(SRegRef theirs) {
  static char copy[2];
  SReg own;
  sreg_request(theirs, copy, "\3\4", 2);
  return sreg_index(own);
}

#define CALLS {scalars, in_registers, in_memory, variadic, request}

// Returns the number of the first call that goes wrong, or 0.
static int try_calls(const struct calls *c) {
  if (c->scalars(-1, 65535, 2.5, 3, 4, 5, 1ll << 40) != (1ll << 40) + 65543)
    return 1;
  struct pair p = c->in_registers((struct small){1, 2, 3}, (struct pair){4, 5});
  if (p.first != 5 || p.second != 8)
    return 2;
  struct large l = {1, 2, 3};
  if (c->in_memory(l).words[0] != 4 || l.words[0] != 1)
    return 3;
  if (c->variadic(5, 1., 2., 4., 8., .5) != 15.5)
    return 4;
  SReg reply;
  return c->request(reply) > sreg_index(reply) && sreg_wait(reply) == 7 ? 0 : 5;
}
