// Cuts a tile out of a matrix with the engine in engine.c, and then makes two
// requests that the engine refuses.
//
//   build/bin/r0-unknown-elf-clang -O2 examples/strided-copy/main.c -o strided
//   build/bin/r0-sim --device=1:strided.so strided

#include "strided.h"
#include <r0/sreg.h>
#include <stdio.h>

enum { SIZE = 8, TILE = 3 };

static int matrix[SIZE][SIZE];

static const char *copy(void *to, const void *from,
                        const struct strided_shape *shape) {
  static const char *const replies[] = {"done", "bad shape", "bad address"};
  SReg done;
  sreg_issue(done, STRIDED_COPY, (uintptr_t)to, (uintptr_t)from,
             (uintptr_t)shape);
  return replies[sreg_wait(done)];
}

int main(void) {
  for (int row = 0; row < SIZE; ++row)
    for (int column = 0; column < SIZE; ++column)
      matrix[row][column] = 10 * row + column;

  int tile[TILE][TILE];
  struct strided_shape shape = {.rows = TILE,
                                .row_size = sizeof(tile[0]),
                                .destination_stride = sizeof(tile[0]),
                                .source_stride = sizeof(matrix[0])};
  printf("the tile at (2, 4): %s\n", copy(tile, &matrix[2][4], &shape));
  for (int row = 0; row < TILE; ++row)
    printf("  %d %d %d\n", tile[row][0], tile[row][1], tile[row][2]);

  printf("from a null pointer: %s\n", copy(tile, NULL, &shape));
  shape.destination_stride = 1;
  printf("into rows that overlap: %s\n", copy(tile, matrix, &shape));
}
