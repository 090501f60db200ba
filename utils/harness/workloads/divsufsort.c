//===- divsufsort.c - Sort the suffixes of a text -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <divsufsort.h>

static saidx_t Suffixes[MaxInput];

int main(void) {
  int Size;
  const sauchar_t *Input = (sauchar_t *)readInput(&Size);
  REQUIRE(divsufsort(Input, Suffixes, Size) == 0);
  uint32_t Digest = 0;
  for (int I = 0; I < Size; ++I)
    Digest = mix(Digest, Suffixes[I]);
  printDigest(Digest);
  return 0;
}
