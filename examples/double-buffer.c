/* Sums an array in far memory, a tile at a time, in two ways: waiting for each
 * copy, and fetching the next tile while this one is summed.
 *
 *   ./r0 run examples/double-buffer.c
 */

#include <r0/sreg.h>
#include <stdio.h>

enum { TILES = 64, WORDS = 64 };
typedef unsigned Tile[WORDS];

static Tile data[TILES] __attribute__((section(".far")));

static unsigned sum_of_squares(const Tile tile) {
  unsigned sum = 0;
  for (int i = 0; i < WORDS; i++)
    sum += tile[i] * tile[i];
  return sum;
}

static unsigned one_buffer(void) {
  Tile buffer;
  SReg arrived;
  unsigned sum = 0;
  for (int t = 0; t < TILES; t++) {
    sreg_request(arrived, buffer, data[t], sizeof(Tile));
    sreg_wait(arrived);
    sum += sum_of_squares(buffer);
  }
  return sum;
}

static unsigned two_buffers(void) {
  Tile buffers[2];
  SReg arrived[2];
  unsigned sum = 0;
  sreg_request(arrived[0], buffers[0], data[0], sizeof(Tile));
  for (int t = 0; t < TILES; t++) {
    int now = t & 1, next = !now;
    if (t + 1 < TILES)
      sreg_request(arrived[next], buffers[next], data[t + 1], sizeof(Tile));
    sreg_wait(arrived[now]);
    sum += sum_of_squares(buffers[now]);
  }
  return sum;
}

static void measure(const char *name, unsigned method(void)) {
  unsigned long long start = __builtin_readcyclecounter();
  unsigned sum = method();
  unsigned long long cycles = __builtin_readcyclecounter() - start;
  printf("%-11s sum %u in %llu cycles\n", name, sum, cycles);
}

int main(void) {
  for (int t = 0; t < TILES; t++)
    for (int i = 0; i < WORDS; i++)
      data[t][i] = t + i;
  measure("one buffer", one_buffer);
  measure("two buffers", two_buffers);
}
