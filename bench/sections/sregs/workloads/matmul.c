/* C = A B, tile by tile. The next pair of tiles arrives, and the last result
 * leaves, while this pair is multiplied. */

#include "replies.h"

enum { TILES = 6, SIDE = 8 };
typedef unsigned Tile[SIDE][SIDE];

static FAR Tile a[TILES][TILES], b[TILES][TILES], c[TILES][TILES];

static void multiply_add(Tile sum, Tile left, Tile right, int is_first) {
  for (int i = 0; i < SIDE; i++)
    for (int j = 0; j < SIDE; j++) {
      unsigned dot = is_first ? 0 : sum[i][j];
      for (int k = 0; k < SIDE; k++)
        dot += left[i][k] * right[k][j];
      sum[i][j] = dot;
    }
}

static void compute_tile(Tile sum, int i, int j) {
  Tile left[2], right[2];
  REPLIES(in, 2);
  ACQUIRE(in, 0);
  ACQUIRE(in, 1);
  FETCH(in[0], left[0], a[i][0], sizeof(Tile));
  FETCH(in[0], right[0], b[0][j], sizeof(Tile));
  for (int k = 0; k < TILES; k++) {
    if (k + 1 < TILES) {
      FETCH(in[~k & 1], left[~k & 1], a[i][k + 1], sizeof(Tile));
      FETCH(in[~k & 1], right[~k & 1], b[k + 1][j], sizeof(Tile));
    }
    WAIT(in[k & 1]);
    multiply_add(sum, VIEW(left[k & 1], a[i][k]), VIEW(right[k & 1], b[k][j]),
                 k == 0);
  }
  RELEASE(in, 1);
  RELEASE(in, 0);
}

void kernel(void) {
  Tile sum[2];
  REPLIES(out, 1);
  ACQUIRE(out, 0);
  for (int n = 0; n < TILES * TILES; n++) {
    int i = n / TILES, j = n % TILES;
    compute_tile(VIEW(sum[n & 1], c[i][j]), i, j);
    WAIT(out[0]);
    STORE(out[0], sum[n & 1], c[i][j], sizeof(Tile));
  }
  WAIT(out[0]);
  RELEASE(out, 0);
}

void prepare(void) {
  fill((unsigned *)a, sizeof a / 4, 1);
  fill((unsigned *)b, sizeof b / 4, 2);
}

unsigned checksum(void) { return digest((unsigned *)c, sizeof c / 4); }
