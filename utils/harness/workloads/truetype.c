//===- truetype.c - Rasterise glyphs with stb_truetype --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

enum { MaxHeight = 48 };

int main(void) {
  int Size;
  stbtt_fontinfo Font;
  REQUIRE(stbtt_InitFont(&Font, (unsigned char *)readInput(&Size), 0));
  for (int Height = 12; Height <= MaxHeight; Height += 4) {
    float Scale = stbtt_ScaleForPixelHeight(&Font, Height);
    for (int Character = '!'; Character <= '~'; ++Character) {
      int Columns, Rows;
      unsigned char *Pixels = stbtt_GetCodepointBitmap(
          &Font, Scale, Scale, Character, &Columns, &Rows, NULL, NULL);
      REQUIRE(Pixels);
      fwrite(Pixels, Columns, Rows, stdout);
      stbtt_FreeBitmap(Pixels, NULL);
    }
  }
  return 0;
}
