// Workers that wait for each block before they use it, with no buffering ahead.

#include <r0/sreg.h>
#include <stdio.h>
#include <threads.h>

enum { Workers = 8, Blocks = 64, Words = 64 };

static unsigned Far[Workers][Blocks][Words];

static int work(void *Part) {
  unsigned(*From)[Words] = Part, Near[Words], Hash = 0;
  for (int Block = 0; Block != Blocks; ++Block) {
    SReg Arrived;
    sreg_request(Arrived, Near, From[Block], sizeof(Near));
    sreg_wait(Arrived);
    for (int I = 0; I != Words; ++I)
      Hash = Hash * 33 + Near[I];
  }
  return Hash;
}

int main(void) {
  unsigned InTurn = 0, AsThreads = 0;
  for (unsigned I = 0; I != sizeof(Far) / sizeof(unsigned); ++I)
    Far[I / Words / Blocks][I / Words % Blocks][I % Words] = I * I;

  unsigned Start = __builtin_readcyclecounter();
  for (int I = 0; I != Workers; ++I)
    InTurn += work(Far[I]);
  unsigned Middle = __builtin_readcyclecounter();
  thrd_t Threads[Workers];
  for (int I = 0; I != Workers; ++I)
    thrd_create(&Threads[I], work, Far[I]);
  for (int I = 0, Result; I != Workers; ++I) {
    thrd_join(Threads[I], &Result);
    AsThreads += Result;
  }
  unsigned End = __builtin_readcyclecounter();
  printf("in turn: %u\nas threads: %u\n", Middle - Start, End - Middle);
  return InTurn != AsThreads;
}
