// Arguments, the heap, libm and the exit status:
//   ./r0 run examples/primes.c -- 100000

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  int Limit = argc == 2 ? atoi(argv[1]) : 1000;
  bool *Composite = Limit > 1 ? calloc(Limit, sizeof(bool)) : NULL;
  if (!Composite) {
    fputs("usage: primes [LIMIT], from 2 to what memory holds\n", stderr);
    return 2;
  }

  int Count = 0;
  long long Sum = 0;
  for (int N = 2; N < Limit; ++N) {
    if (Composite[N])
      continue;
    ++Count;
    Sum += N;
    for (int Multiple = 2 * N; Multiple < Limit; Multiple += N)
      Composite[Multiple] = true;
  }
  printf("%d primes below %d (n / ln n is %.1f); their sum is %lld\n", Count,
         Limit, Limit / log(Limit), Sum);
  free(Composite);
  return 0;
}
