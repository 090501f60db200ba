/* Sweeps of a five-point stencil, a row at a time through a ring of rows. */

#include "replies.h"

enum { SWEEPS = 8, ROWS = 64, COLUMNS = 64 };
typedef unsigned Row[COLUMNS];

static FAR Row grids[2][ROWS];

static void relax(Row out, const Row above, const Row row, const Row below) {
  out[0] = row[0];
  for (int x = 1; x < COLUMNS - 1; x++)
    out[x] = (above[x] + below[x] + row[x - 1] + row[x + 1] + 4 * row[x]) / 8;
  out[COLUMNS - 1] = row[COLUMNS - 1];
}

static void sweep(Row *to, Row *from) {
  Row ring[4], result[2];
  REPLIES(in, 1);
  REPLIES(out, 1);
  ACQUIRE(in, 0);
  ACQUIRE(out, 0);
  FETCH(in[0], ring, from, 3 * sizeof(Row));
  for (unsigned y = 1; y < ROWS - 1; y++) {
    WAIT(in[0]);
    if (y + 2 < ROWS)
      FETCH(in[0], ring[(y + 2) % 4], from[y + 2], sizeof(Row));
    relax(VIEW(result[y & 1], to[y]), VIEW(ring[(y - 1) % 4], from[y - 1]),
          VIEW(ring[y % 4], from[y]), VIEW(ring[(y + 1) % 4], from[y + 1]));
    WAIT(out[0]);
    STORE(out[0], result[y & 1], to[y], sizeof(Row));
  }
  WAIT(out[0]);
  RELEASE(out, 0);
  RELEASE(in, 0);
}

void kernel(void) {
  for (int n = 0; n < SWEEPS; n++)
    sweep(grids[~n & 1], grids[n & 1]);
}

void prepare(void) { fill((unsigned *)grids, sizeof grids / 4, 1); }

unsigned checksum(void) { return digest((unsigned *)grids, sizeof grids / 4); }
