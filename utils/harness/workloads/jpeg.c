//===- jpeg.c - Decode a picture with stb_image ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_NO_HDR
#define STBI_NO_LINEAR
#define STBI_NO_SIMD // The same code on every target.
#define STBI_NO_STDIO
#include <stb_image.h>

int main(void) {
  int Size, Width, Height, Channels;
  const stbi_uc *Input = (stbi_uc *)readInput(&Size);
  stbi_uc *Pixels =
      stbi_load_from_memory(Input, Size, &Width, &Height, &Channels, 3);
  REQUIRE(Pixels);
  printf("P6 %d %d 255\n", Width, Height);
  fwrite(Pixels, 3 * Width, Height, stdout);
  return 0;
}
