//===- dsfmt.c - Fill arrays from the SIMD-oriented Mersenne Twister ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <string.h>

#ifdef __SSE2__
#define HAVE_SSE2
#endif
#include <dSFMT.c>

enum { Fills = 1500, Count = 2000, Stride = 199 };

static _Alignas(16) double Numbers[Count];

int main(void) {
  static dsfmt_t State;
  dsfmt_init_gen_rand(&State, WORKLOAD_SEED);
  uint32_t Digest = 0;
  for (int Fill = 0; Fill < Fills; ++Fill) {
    // This range needs no arithmetic on doubles.
    dsfmt_fill_array_close1_open2(&State, Numbers, Count);
    // A sample will do, since each number feeds later ones.
    for (int I = 0; I < Count; I += Stride) {
      uint64_t Bits;
      memcpy(&Bits, &Numbers[I], sizeof Bits);
      Digest = mix(mix(Digest, Bits), Bits >> 32);
    }
  }
  printDigest(Digest);
  return 0;
}
