//===- blake2.c - Hash messages with BLAKE2s and BLAKE2b ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <blake2.h>

int main(void) {
  int Size;
  const char *Input = readInput(&Size);
  for (int Length = Size; Length; Length = Length * 4 / 5) {
    uint8_t Hash[BLAKE2B_OUTBYTES];
    REQUIRE(blake2s(Hash, Input, NULL, BLAKE2S_OUTBYTES, Length, 0) == 0);
    fwrite(Hash, BLAKE2S_OUTBYTES, 1, stdout);
    REQUIRE(blake2b(Hash, Input, NULL, BLAKE2B_OUTBYTES, Length, 0) == 0);
    fwrite(Hash, BLAKE2B_OUTBYTES, 1, stdout);
  }
  return 0;
}
