// Thread-locals, weak and common symbols and aliases across two files, as objects,
// through an archive, under full and thin LTO, and with bitcode beside an object.

// RUN: %compile -O2 -fcommon -DOTHER -c %s -o %t.o
// RUN: %execute_each(-fcommon %t.o)
// RUN: %execute(-O2 -fcommon -flto %t.o)

// RUN: %compile -O2 -fcommon -DOTHER -flto -c %s -o %t.o
// RUN: rm -f %t.a && llvm-ar rc %t.a %t.o
// RUN: %execute(-O3 -fcommon -flto %t.a)
// RUN: %compile -Os -fcommon -DOTHER -flto=thin -c %s -o %t.o
// RUN: %execute(-Os -fcommon -flto=thin %t.o)

#include "check.h"

#ifdef OTHER

_Thread_local long long counter = 5;
_Thread_local char zeroed[100];
int common[8];
int replaced(void) { return 2; }
int bump(void) { return ++counter + common[7]; }
int another_name(void) __attribute__((alias("bump")));

#else

extern _Thread_local long long counter;
extern _Thread_local char zeroed[];
int common[2];
int bump(void), another_name(void);
__attribute__((weak)) int replaced(void) { return 1; }
__attribute__((weak)) extern int absent_data[], absent_function(void);

int main(void) {
  static _Thread_local int own = 3;
  escape(&own);
  assert(own == 3 && zeroed[99] == 0);
  hide(&common[0])[7] = 10;
  assert(bump() == 16 && another_name() == 17 && counter == 7);
  assert(replaced() == 2);
  assert(!absent_data);
  return absent_function ? absent_function() : 0;
}

#endif
