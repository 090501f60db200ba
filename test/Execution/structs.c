// Structs of every small size and alignment, passed and returned, in registers,
// across the last one and on the stack.

// RUN: %execute_each()

#include "check.h"

#define SHAPES(Do)                                                             \
  Do(char, 1) Do(char, 2) Do(char, 3) Do(char, 4) Do(char, 5) Do(char, 6)      \
      Do(char, 7) Do(char, 8) Do(char, 9) Do(char, 17) Do(short, 1)            \
          Do(short, 2) Do(short, 3) Do(short, 4) Do(short, 5) Do(int, 1)       \
              Do(int, 2) Do(int, 3) Do(float, 1) Do(float, 2) Do(int64_t, 1)   \
                  Do(double, 1) Do(double, 2)

OPAQUE void fill(void *bytes, int size, int seed) {
  for (int i = 0; i < size; ++i)
    ((char *)bytes)[i] = seed + i;
}

OPAQUE void holds(const void *bytes, int size, int seed) {
  for (int i = 0; i < size; ++i)
    assert(((const char *)bytes)[i] == seed + i);
}

#define DEFINE(Type, N)                                                        \
  typedef struct {                                                             \
    Type x[N];                                                                 \
  } Type##N;                                                                   \
  OPAQUE Type##N third_##Type##N(int p, Type##N a, double q, double r,         \
                                 Type##N b, Type##N c) {                       \
    holds(&a, sizeof a, 1);                                                    \
    holds(&b, sizeof b, 30);                                                   \
    fill(&a, sizeof a, 0); /* The caller's is untouched. */                    \
    return c;                                                                  \
  }                                                                            \
  OPAQUE void test_##Type##N(void) {                                           \
    Type##N v[4];                                                              \
    fill(v, sizeof *v, 1), fill(v + 1, sizeof *v, 30);                         \
    fill(v + 2, sizeof *v, 60), fill(v + 3, sizeof *v, 90);                    \
    v[1] = third_##Type##N(0, v[0], 0, 0, v[1], v[2]);                         \
    holds(v, sizeof *v, 1), holds(v + 1, sizeof *v, 60);                       \
    holds(v + 2, sizeof *v, 60);                                               \
  }
SHAPES(DEFINE)

struct line {
  _Alignas(64) int x;
};
OPAQUE struct line over_aligned(int pad, struct line a) {
  assert(aligned_to(&a, 64));
  return a;
}

int main(void) {
#define TEST(Type, N) test_##Type##N();
  SHAPES(TEST)
  assert(over_aligned(0, (struct line){7}).x == 7);
}
