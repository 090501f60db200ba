//===- aes.c - Encrypt and decrypt with AES-128 ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <aes.h>
#include <string.h>

enum { Keys = 5 };

static uint8_t Cipher[MaxInput], Plain[MaxInput];

int main(void) {
  int Size;
  const uint8_t *Input = (uint8_t *)readInput(&Size);
  REQUIRE(Size % AES_BLOCK_SIZE == 0);
  memcpy(Plain, Input, Size);
  for (int Key = 0; Key < Keys; ++Key) {
    struct aes128_ctx Context;
    aes128_set_encrypt_key(&Context, Input + Key * AES128_KEY_SIZE);
    aes128_encrypt(&Context, Size, Cipher, Plain);
    aes128_invert_key(&Context, &Context);
    aes128_decrypt(&Context, Size, Plain, Cipher);
  }
  REQUIRE(memcmp(Input, Plain, Size) == 0);
  fwrite(Cipher, 1, Size, stdout);
  return 0;
}
