//===- inflate.c - Decode a zlib stream with stb_image --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_NO_HDR
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_STDIO
#include <stb_image.h>

enum { Repeats = 5 };

static char Text[MaxInput];

int main(void) {
  int Size, Length;
  const char *Input = readInput(&Size);
  for (int I = 0; I < Repeats; ++I) {
    Length = stbi_zlib_decode_buffer(Text, sizeof Text, Input, Size);
    REQUIRE(Length > 0);
  }
  fwrite(Text, 1, Length, stdout);
  return 0;
}
