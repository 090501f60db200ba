// What the program and the engine agree on.

#ifndef STRIDED_H
#define STRIDED_H

#include <stdint.h>

// The program issues (STRIDED_COPY, destination, source, &shape).
#define STRIDED_COPY 1

// Sizes and strides are in bytes.
struct strided_shape {
  uint32_t rows, row_size, destination_stride, source_stride;
};

#define STRIDED_MAX_ROWS 4096

// A wait returns the sum of the replies. Success is zero, so that one wait can
// check many requests.
enum strided_reply { STRIDED_OK, STRIDED_BAD_SHAPE, STRIDED_BAD_ADDRESS };

#endif
