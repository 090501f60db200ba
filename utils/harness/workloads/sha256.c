//===- sha256.c - Hash messages of many lengths ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <sha2.h>

int main(void) {
  int Size;
  const uint8_t *Input = (uint8_t *)readInput(&Size);
  for (int Length = Size; Length; Length = Length * 4 / 5) {
    SHA2_CTX Context;
    uint8_t Hash[SHA256_DIGEST_LENGTH];
    SHA256Init(&Context);
    SHA256Update(&Context, Input, Length);
    SHA256Final(Hash, &Context);
    fwrite(Hash, sizeof Hash, 1, stdout);
  }
  return 0;
}
