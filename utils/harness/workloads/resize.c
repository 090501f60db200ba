//===- resize.c - Shrink and enlarge a picture with stb_image_resize ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_image_resize.h>

enum { Side = 128, MaxSide = 160, MaxChannels = 4 };

static unsigned char Picture[Side * Side * MaxChannels],
    Resized[MaxSide * MaxSide * MaxChannels];

static void resize(int NewSide, int Channels, int Alpha) {
  REQUIRE(stbir_resize_uint8_srgb(Picture, Side, Side, 0, Resized, NewSide,
                                  NewSide, 0, Channels, Alpha, 0));
  fwrite(Resized, NewSide * Channels, NewSide, stdout);
}

int main(void) {
  for (unsigned I = 0; I < sizeof Picture; ++I)
    Picture[I] = I / 8 + nextRandom() % 32;
  resize(50, 4, 3);
  resize(80, 2, 1);
  resize(112, 3, STBIR_ALPHA_CHANNEL_NONE);
  resize(MaxSide, 3, STBIR_ALPHA_CHANNEL_NONE);
  resize(MaxSide, 1, STBIR_ALPHA_CHANNEL_NONE);
  return 0;
}
