// A program may replace one system call and keep the rest.

// RUN: %r0cc -O2 %s -o %t && r0-sim %t | count 0

#include <stdio.h>
#include <string.h>

static char Written[16];

int _write(int File, const void *Buffer, size_t Size) {
  strncat(Written, Buffer, Size);
  return Size;
}

int main(void) {
  printf("%d", 42);
  fflush(stdout);
  return strcmp(Written, "42") != 0;
}
