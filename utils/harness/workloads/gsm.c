//===- gsm.c - Encode and decode a noisy, gliding tone --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <gsm.h>

enum { Frames = 100, SamplesPerFrame = 160 };

int main(void) {
  gsm Encoder = gsm_create(), Decoder = gsm_create();
  REQUIRE(Encoder && Decoder);
  unsigned Phase = 0;
  for (int Frame = 0; Frame < Frames; ++Frame) {
    gsm_signal Samples[SamplesPerFrame];
    for (int I = 0; I < SamplesPerFrame; ++I) {
      Phase += 200 + Frame * 5;
      int Sawtooth = (int)(Phase % 16384) - 8192;
      Samples[I] = Sawtooth * (1 + Frame % 7) / 4 + (int)(nextRandom() % 1024);
    }
    gsm_frame Packed;
    gsm_encode(Encoder, Samples, Packed);
    REQUIRE(gsm_decode(Decoder, Packed, Samples) == 0);
    fwrite(Packed, sizeof Packed, 1, stdout);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    for (int I = 0; I < SamplesPerFrame; ++I)
      Samples[I] = __builtin_bswap16(Samples[I]);
#endif
    fwrite(Samples, sizeof Samples, 1, stdout);
  }
  return 0;
}
