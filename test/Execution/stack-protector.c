// RUN: %execute(-O0 -fstack-protector-all)
// RUN: not %simulate %t overflow 2>&1 | FileCheck %s
// RUN: %execute(-O2 -fstack-protector-strong)
// RUN: not %simulate %t overflow 2>&1 | FileCheck %s
// CHECK: stack smashing detected

#include "check.h"

OPAQUE void fill(int count) {
  char buffer[16];
  memset(hide(&buffer[0]), 'x', count);
}

int main(int argc, char **argv) { fill(argc == 1 ? 16 : 24); }
