// An engine that copies a rectangle between two-dimensional arrays. It runs on
// the host, inside the simulator:
//
//   cc -shared -fPIC -I include examples/strided-copy/engine.c -o strided.so

#include "strided.h"
#include <r0/Device.h>
#include <string.h>

enum { CYCLES_PER_ROW = 2, BYTES_PER_CYCLE = 16 };

static void *map_row(struct R0Request *request,
                     const struct strided_shape *shape, uint32_t row,
                     enum R0BufferRole role) {
  uint64_t address =
      role == R0Source ? request->B + (uint64_t)row * shape->source_stride
                       : request->A + (uint64_t)row * shape->destination_stride;
  return address > UINT32_MAX
             ? NULL
             : request->Map(request, address, shape->row_size, role);
}

// The shape is a source too, so the program cannot change it in flight.
static int read_shape(struct R0Request *request, struct strided_shape *shape) {
  const void *bytes =
      request->Map(request, request->C, sizeof(*shape), R0Source);
  if (bytes)
    memcpy(shape, bytes, sizeof(*shape));
  return bytes != NULL;
}

static enum strided_reply map_all(struct R0Request *request,
                                  struct strided_shape *shape) {
  if (!read_shape(request, shape))
    return STRIDED_BAD_ADDRESS;
  if (shape->rows > STRIDED_MAX_ROWS ||
      shape->row_size > shape->destination_stride)
    return STRIDED_BAD_SHAPE;
  // Row by row, so that the bytes between the rows stay the program's.
  for (uint32_t row = 0; row < shape->rows; ++row)
    if (!map_row(request, shape, row, R0Source) ||
        !map_row(request, shape, row, R0Destination))
      return STRIDED_BAD_ADDRESS;
  return STRIDED_OK;
}

static uint32_t start(struct R0Request *request) {
  struct strided_shape shape;
  request->State = map_all(request, &shape);
  if (request->State != STRIDED_OK)
    return 1;
  return shape.rows * (CYCLES_PER_ROW + shape.row_size / BYTES_PER_CYCLE);
}

static uint32_t finish(struct R0Request *request) {
  struct strided_shape shape;
  if (request->State != STRIDED_OK || !read_shape(request, &shape))
    return request->State;
  for (uint32_t row = 0; row < shape.rows; ++row)
    memcpy(map_row(request, &shape, row, R0Destination),
           map_row(request, &shape, row, R0Source), shape.row_size);
  return STRIDED_OK;
}

const struct R0Device R0Engine = {.Version = R0_DEVICE_VERSION,
                                  .Name = "strided copy",
                                  .Start = start,
                                  .Finish = finish};
