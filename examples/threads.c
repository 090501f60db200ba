// Four threads each fetch from far memory. While one waits, the others run:
//   ./r0 run examples/threads.c -pthread

#include <r0/sreg.h>
#include <stdio.h>
#include <string.h>
#include <threads.h>

enum { Threads = 4, Rows = 16, RowSize = 256 };

__attribute__((section(".far"))) static char Far[Threads][Rows][RowSize];

static int sum(void *Part) {
  char(*From)[RowSize] = Part, Near[RowSize];
  int Sum = 0;
  for (int Row = 0; Row != Rows; ++Row) {
    SReg Arrived;
    sreg_request(Arrived, Near, From[Row], RowSize);
    Sum += sreg_wait(Arrived);
  }
  return Sum;
}

int main(void) {
  thrd_t Workers[Threads];
  for (int I = 0; I != Threads; ++I) {
    memset(Far[I], I, sizeof(Far[I]));
    if (thrd_create(&Workers[I], sum, Far[I]) != thrd_success)
      return 1;
  }
  for (int I = 0; I != Threads; ++I) {
    int Sum;
    thrd_join(Workers[I], &Sum);
    printf("thread %d: %d\n", I, Sum);
  }
}
