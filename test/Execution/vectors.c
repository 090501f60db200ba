// Vector extensions, which the backend takes apart into scalars.

// RUN: %execute_each()

#include "check.h"

typedef unsigned char bytes __attribute__((vector_size(4)));
typedef short halves __attribute__((vector_size(8)));
typedef int words __attribute__((vector_size(16)));
typedef long long pairs __attribute__((vector_size(32)));
typedef float floats __attribute__((ext_vector_type(3)));
typedef _Bool bits __attribute__((ext_vector_type(8)));

OPAQUE bytes add(bytes a, bytes b) { return a + b; }
OPAQUE halves less(halves a, halves b) { return a < b; }
OPAQUE words mix(words a, words b) {
  return __builtin_shufflevector(a * b, a >> b, 3, 4, 1, 6);
}
OPAQUE pairs widen(words a) { return __builtin_convertvector(a, pairs) << 33; }
OPAQUE floats scale(floats a, float by) { return a.zyx * by; }
OPAQUE bits differ(bits a, bits b) { return a ^ b; }
OPAQUE words set(words a, int lane, int value) {
  a[lane] = value;
  return a;
}

#define assert_lanes(Got, ...)                                                 \
  do {                                                                         \
    __auto_type got = Got;                                                     \
    __typeof__(got) want = {__VA_ARGS__};                                      \
    for (int i = 0; i < __builtin_vectorelements(got); ++i)                    \
      assert(got[i] == want[i]);                                               \
  } while (0)

int main(void) {
  assert_lanes(add((bytes){255, 1, 2, 128}, (bytes){1, 2, 3, 128}), 0, 3, 5, 0);
  assert_lanes(less((halves){-1, 2, 3, -4}, (halves){1, 2, 4, -5}), -1, 0, -1,
               0);
  assert_lanes(mix((words){-8, 3, 64, 5}, (words){1, 2, 3, 4}), 20, -4, 6, 8);
  assert_lanes(widen((words){1, -1, 0, 3}), 1ll << 33, -(1ll << 33), 0,
               3ll << 33);
  assert_lanes(scale((floats){1, 2, 3}, 0.5f), 1.5f, 1, 0.5f);
  assert_lanes(differ((bits){1, 1, 0, 0, 0, 0, 0, 1}, (bits){0, 1, 1}), 1, 0, 1,
               0, 0, 0, 0, 1);
  assert_lanes(set((words){1, 2, 3, 4}, 2, 9), 1, 2, 9, 4);
  assert(__builtin_reduce_max(set((words){1, -2, 3, 4}, 0, 7)) == 7);
}
