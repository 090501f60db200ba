#include <stdio.h>

int costs[1024], stamps[1024];

__attribute__((noinline)) int probe(int key, int step, int bias) {
  return (key * 13 + step * 7 + bias) & 3;
}

__attribute__((noinline)) void relax(int key, int budget, int limit, int bias) {
  int *cost = &costs[key & 1023], *stamp = &stamps[key >> 3 & 1023],
      mark = key ^ limit;
  if (*stamp == mark && *cost < 0)
    return;
  for (int step = 0; step != 9 && budget < limit; ++step)
    budget += probe(key + step, step, bias);
  *cost = budget;
  *stamp = mark;
}

int main(void) {
  int total = 0;
  for (int key = 0; key < 20000; ++key) {
    relax(key, key & 7, 40, key >> 5);
    total += costs[key & 1023];
  }
  printf("%d\n", total);
}
