/* Runs one workload, and prints its checksum, its cycles and malloc's peak. */

#include "replies.h"
#include <stdio.h>

struct pool pool;

int main(void) {
#if defined(MALLOC) || defined(SYNCHRONOUS)
#ifdef MALLOC
  SReg slots[POOL_SLOTS];
#else
  SReg slots[1];
#endif
  for (unsigned n = 0; n < sizeof slots / sizeof *slots; n++) {
    pool.free |= 4U << n;
    pool.handles[(4U << n) % POOL_HASH / 4] = slots[n];
  }
#endif
  prepare();
  unsigned start = __builtin_readcyclecounter();
  kernel();
  unsigned cycles = __builtin_readcyclecounter() - start;
  printf("%u %u %d\n", checksum(), cycles, __builtin_popcount(pool.ever_used));
}
