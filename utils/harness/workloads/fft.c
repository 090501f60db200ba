//===- fft.c - Transform noise in 16-bit fixed point, both ways -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <kiss_fft.h>

enum { MaxPoints = 1024, Repeats = 40 };

static kiss_fft_cpx Signal[MaxPoints + Repeats], Spectrum[MaxPoints],
    Restored[MaxPoints];

static void transform(int Points) {
  kiss_fft_cfg Forward = kiss_fft_alloc(Points, 0, NULL, NULL);
  kiss_fft_cfg Inverse = kiss_fft_alloc(Points, 1, NULL, NULL);
  REQUIRE(Forward && Inverse);
  uint32_t Digest = 0;
  for (int Start = 0; Start < Repeats; ++Start) {
    kiss_fft(Forward, Signal + Start, Spectrum);
    kiss_fft(Inverse, Spectrum, Restored);
    for (int I = 0; I < Points; ++I) {
      Digest = mix(Digest, Spectrum[I].r + 65536u * Spectrum[I].i);
      Digest = mix(Digest, Restored[I].r + 65536u * Restored[I].i);
    }
  }
  printDigest(Digest);
}

int main(void) {
  for (int I = 0; I < MaxPoints + Repeats; ++I) {
    Signal[I].r = (int)(nextRandom() / 2) - 16384;
    Signal[I].i = (int)(nextRandom() / 2) - 16384;
  }
  transform(MaxPoints);
  transform(360); // Has a butterfly of each radix from 2 to 5.
  return 0;
}
