//===- reedsolomon.c - Encode blocks, damage them and mend them -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <fec.h>
#include <string.h>

enum { BlockSize = 255, ParitySize = 32, DataSize = BlockSize - ParitySize };

int main(void) {
  int Size;
  const char *Input = readInput(&Size);
  void *Code = init_rs_char(8, 0x11d, 1, 1, ParitySize, 0);
  REQUIRE(Code);
  for (int Number = 0; Number < Size / DataSize; ++Number) {
    const char *Data = Input + Number * DataSize;
    unsigned char Block[BlockSize];
    memcpy(Block, Data, DataSize);
    encode_rs_char(Code, Block, Block + DataSize);
    fwrite(Block + DataSize, ParitySize, 1, stdout);
    for (int Errors = Number % (ParitySize / 2 + 1); Errors; --Errors) {
      unsigned Place = nextRandom() % BlockSize;
      Block[Place] ^= nextRandom();
    }
    putchar(decode_rs_char(Code, Block, NULL, 0));
    REQUIRE(memcmp(Block, Data, DataSize) == 0);
  }
  return 0;
}
