// The behaviour of an operation that no pattern expresses: one byte of CRC-32.
//
//   def : ExternalOperation<"crc", 0x32, 0, (ins $a, $b)>;

#include <stdint.h>

uint32_t R0Operation_crc(const uint32_t *inputs) {
  uint32_t sum = inputs[0] ^ (inputs[1] & 0xff);
  for (int bit = 0; bit < 8; bit++)
    sum = sum >> 1 ^ (sum & 1 ? 0xedb88320 : 0);
  return sum;
}
