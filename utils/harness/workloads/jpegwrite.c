//===- jpegwrite.c - Encode a picture with stb_image_write ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

enum { Side = 152, Channels = 3 };

static unsigned char Picture[Side * Side * Channels];

/// All but the headers come one byte at a time, so a loop would be wasted.
static void digestBytes(void *Context, void *Bytes, int Size) {
  uint32_t *Digest = Context;
  *Digest = mix(*Digest, *(unsigned char *)Bytes);
}

static void encode(int Quality) {
  uint32_t Digest = 0;
  REQUIRE(stbi_write_jpg_to_func(digestBytes, &Digest, Side, Side, Channels,
                                 Picture, Quality));
  printDigest(Digest);
}

int main(void) {
  for (unsigned I = 0; I < sizeof Picture; ++I)
    Picture[I] = I / 8 + nextRandom() % 64;
  encode(85);
  encode(95); // Above 90, the colours keep their full resolution.
  encode(98);
  return 0;
}
