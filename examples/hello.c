// The first program to try: ./r0 run examples/hello.c

#include <stdio.h>

int main(void) {
  printf("Hello from R0, a %d-bit machine!\n", (int)sizeof(void *) * 8);
  return 0;
}
