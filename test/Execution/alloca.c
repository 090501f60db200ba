// Over-aligned locals, alloca, variable-length arrays and stack arguments, all in
// one frame.

// RUN: %execute_each()

#include "check.h"

OPAQUE int tenth(int a, int b, int c, int d, int e, int f, int g, int h, int i,
                 int j) {
  volatile char clobber[64];
  for (int k = 0; k < 64; ++k)
    clobber[k] = -1;
  return i * j + clobber[0] - 255;
}

OPAQUE int everything(int n, int b, int c, int d, int e, int f, int g, int h,
                      int i, long long j) {
  _Alignas(256) int page[3] = {1, 2, 3};
  char *bytes = memset(__builtin_alloca(n), 4, n);
  char *line = memset(__builtin_alloca_with_align(n, 512), 5, n);
  escape(page);
  assert(aligned_to(page, 256) && aligned_to(bytes, 8) && aligned_to(line, 64));

  void *previous = 0;
  for (int round = 0; round < 3; ++round) {
    _Alignas(32) int array[n];
    for (int k = 0; k < n; ++k)
      array[k] = k;
    escape(array);
    assert(tenth(n, b, c, d, e, f, g, h, i, round) == 9 * round);
    assert(aligned_to(array, 32) && array[0] == 0 && array[n - 1] == n - 1);
    // Each round gives its array back.
    assert(!previous || previous == hide(&array[0]));
    previous = array;
  }
  return page[2] + bytes[0] + line[n - 1] + i + (j >> 32);
}

OPAQUE int variadic(int n, ...) {
  _Alignas(128) int fixed = n;
  int array[n];
  __builtin_va_list list;
  __builtin_va_start(list, n);
  for (int k = 0; k < n; ++k)
    array[k] = __builtin_va_arg(list, int);
  escape(array), escape(&fixed);
  assert(aligned_to(&fixed, 128));
  return array[fixed - 1];
}

int main(void) {
  for (int n = 1; n < 40; n += 3) {
    escape(__builtin_alloca(8));
    assert(everything(n, 2, 3, 4, 5, 6, 7, 8, 9, 10ll << 32) == 31);
    assert(variadic(10, 1, 2, 3, 4, 5, 6, 7, 8, 9, n) == n);
  }
}
