//===- lz4.c - Compress at three levels, and decompress -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <lz4.h>
#include <lz4hc.h>
#include <string.h>

static char Packed[LZ4_COMPRESSBOUND(MaxInput)], Unpacked[MaxInput];

static void checkRoundTrip(const char *Input, int Size, int PackedSize) {
  REQUIRE(LZ4_decompress_safe(Packed, Unpacked, PackedSize, MaxInput) == Size);
  REQUIRE(memcmp(Input, Unpacked, Size) == 0);
}

static void compressHard(const char *Input, int Size, int Level) {
  int PackedSize = LZ4_compress_HC(Input, Packed, Size, sizeof Packed, Level);
  checkRoundTrip(Input, Size, PackedSize);
#ifdef WRITE_UNPACKED
  fwrite(Unpacked, 1, Size, stdout);
#else
  fwrite(Packed, 1, PackedSize, stdout);
#endif
}

int main(void) {
  int Size;
  const char *Input = readInput(&Size);
  // The fast mode's bytes depend on the word size, so they are not written.
  checkRoundTrip(Input, Size,
                 LZ4_compress_default(Input, Packed, Size, sizeof Packed));
  compressHard(Input, Size / 3, 6);
  compressHard(Input, Size / 12, 10);
  return 0;
}
