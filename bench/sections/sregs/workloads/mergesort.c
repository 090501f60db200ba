/* A recursive merge sort. The sorted left half arrives while the right half is
 * being sorted, so a request is in flight across the recursion. */

#include "replies.h"

enum { COUNT = 4096, LEAF = 16 };

static FAR unsigned keys[COUNT], spare[COUNT];

static void insertion_sort(unsigned *run) {
  for (int i = 1; i < LEAF; i++) {
    unsigned key = run[i];
    int j = i;
    for (; j > 0 && run[j - 1] > key; j--)
      run[j] = run[j - 1];
    run[j] = key;
  }
}

static void merge(unsigned *out, const unsigned *left, unsigned half) {
  const unsigned *middle = left + half, *right = middle, *end = right + half;
  while (left != middle && right != end)
    *out++ = *right < *left ? *right++ : *left++;
  while (left != middle)
    *out++ = *left++;
  while (right != end)
    *out++ = *right++;
}

/* Sorts into `to`. Both arrays start with the same keys. */
static void sort(unsigned *to, unsigned *from, unsigned count, unsigned *near) {
  unsigned half = count / 2, *merged = near + count;
  REPLIES(r, 1);
  if (count == LEAF) {
    ACQUIRE(r, 0);
    FETCH(r[0], merged, to, 4 * LEAF);
    WAIT(r[0]);
    insertion_sort(VIEW(merged, to));
  } else {
    sort(from, to, half, merged);
    ACQUIRE(r, 0);
    FETCH(r[0], near, from, 4 * half);
    sort(from + half, to + half, half, merged);
    FETCH(r[0], near + half, from + half, 4 * half);
    WAIT(r[0]);
    merge(VIEW(merged, to), VIEW(near, from), half);
  }
  STORE(r[0], merged, to, 4 * count);
  WAIT(r[0]);
  RELEASE(r, 0);
}

void kernel(void) {
  static unsigned near[2 * COUNT];
  sort(keys, spare, COUNT, near);
}

void prepare(void) {
  fill(keys, COUNT, 1);
  fill(spare, COUNT, 1);
}

unsigned checksum(void) { return digest(keys, COUNT); }
