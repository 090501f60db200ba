// What runs before and after main, in order. --gc-sections keeps all of it.

// RUN: %execute(-O0) | FileCheck %s --match-full-lines
// RUN: %execute(-O2 -ffunction-sections -flto) | FileCheck %s --match-full-lines
// CHECK: first second plain main atexit ~plain ~second ~first

#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void plain(void) { printf("plain "); }
__attribute__((constructor(1000))) static void second(void) {
  printf("second ");
}
__attribute__((constructor(200))) static void first(void) { printf("first "); }
__attribute__((destructor(200))) static void end_first(void) {
  printf("~first");
}
__attribute__((destructor)) static void end_plain(void) { printf("~plain "); }
__attribute__((destructor(1000))) static void end_second(void) {
  printf("~second ");
}
static void at_exit(void) { printf("atexit "); }

int main(void) {
  atexit(at_exit);
  printf("main ");
}
