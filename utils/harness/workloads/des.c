//===- des.c - Encrypt and decrypt with triple DES ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <des.h>
#include <string.h>

static uint8_t Text[MaxInput];

int main(void) {
  int Size;
  const uint8_t *Input = (uint8_t *)readInput(&Size);
  REQUIRE(Size % DES3_BLOCK_SIZE == 0);
  struct des3_ctx Context;
  REQUIRE(des3_set_key(&Context, Input));
  des3_encrypt(&Context, Size, Text, Input);
  fwrite(Text, 1, Size, stdout);
  des3_decrypt(&Context, Size, Text, Text);
  REQUIRE(memcmp(Input, Text, Size) == 0);
  return 0;
}
