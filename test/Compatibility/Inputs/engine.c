// Stores B * C at A, and replies with B + C. It uses each field of the header.

#include <r0/Device.h>

static uint32_t latency = 25;

static uint32_t start(struct R0Request *request) {
  if (request->Kind != 1 ||
      !request->Map(request, request->A, 4, R0Destination))
    request->Trap(request, "a bad request");
  request->State = request->B * request->C;
  return *(uint32_t *)request->Context;
}

static uint32_t finish(struct R0Request *request) {
  uint32_t *result = request->Map(request, request->A, 4, R0Destination);
  *result = request->State;
  return request->B + request->C;
}

const struct R0Device R0Engine = {R0_DEVICE_VERSION, "product", &latency, start,
                                  finish};
