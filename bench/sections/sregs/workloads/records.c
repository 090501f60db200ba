#include "records.h"

FAR Record records[RECORDS];

void record_prefetch(__attribute__((noescape)) SRegRef r, Record near,
                     unsigned id) {
  FETCH(r, near, records[id], sizeof(Record));
}

unsigned record_affinity(const Record record, unsigned link) {
  unsigned id = record[link] % RECORDS, score = 0;
  Record near;
  REPLIES(r, 1);
  ACQUIRE(r, 0);
  FETCH(r[0], near, records[id], sizeof(Record));
  for (int i = 0; i < RECORD_WORDS; i++)
    score += record[i] >> link;
  WAIT(r[0]);
  RELEASE(r, 0);
  for (int i = 0; i < RECORD_WORDS; i++)
    score += record[i] * VIEW(near, records[id])[i];
  return score;
}
