/* Scores each record through a library that is compiled apart. */

#include "records.h"

static unsigned total;

void kernel(void) {
  Record near[2];
  REPLIES(next, 1);
  ACQUIRE(next, 0);
  record_prefetch(next[0], near[0], 0);
  for (unsigned id = 0; id < RECORDS; id++) {
    WAIT(next[0]);
    if (id + 1 < RECORDS)
      record_prefetch(next[0], near[~id & 1], id + 1);
    const unsigned *record = VIEW(near[id & 1], records[id]);
    total += record_affinity(record, 0) ^ record_affinity(record, 1);
    total *= record_affinity(record, 2) | 1;
  }
  RELEASE(next, 0);
}

void prepare(void) { fill((unsigned *)records, sizeof records / 4, 1); }

unsigned checksum(void) { return total; }
