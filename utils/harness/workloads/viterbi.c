//===- viterbi.c - Decode a convolutional code through noise --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <fec.h>

enum { Frames = 20, Bits = 2048, TailBits = 6 };

/// A soft symbol, which noise now and then takes across the middle.
static unsigned char transmit(int Bit) {
  int Noise = nextRandom() % 136;
  return Bit ? 255 - Noise : Noise;
}

int main(void) {
  void *Decoder = create_viterbi27_port(Bits);
  REQUIRE(Decoder);
  for (int Frame = 0; Frame < Frames; ++Frame) {
    unsigned char Symbols[2 * (Bits + TailBits)], Decoded[Bits / 8];
    unsigned State = 0;
    for (int I = 0; I < Bits + TailBits; ++I) {
      State = State << 1 | (I < Bits ? nextRandom() >> 15 : 0);
      Symbols[2 * I] = transmit(parityb(State & V27POLYA));
      Symbols[2 * I + 1] = transmit(parityb(State & V27POLYB));
    }
    init_viterbi27_port(Decoder, 0);
    update_viterbi27_blk_port(Decoder, Symbols, Bits + TailBits);
    chainback_viterbi27_port(Decoder, Decoded, Bits, 0);
    fwrite(Decoded, sizeof Decoded, 1, stdout);
  }
  return 0;
}
