// What release 1 built still links and runs. Inputs/store.sh made the files in
// Inputs/release-1 from the sources beside it.

// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{old} = %S/Inputs/release-1

// An object and an archive, which call today's code and are called by it.
// RUN: %r0cc -O2 -I%S/Inputs %s %{old}/calls.o -L%{old} -lold -o mixed
// RUN: r0-sim mixed | FileCheck %s --match-full-lines
// RUN: %r0cc -O2 -I%S/Inputs %s %{old}/calls.bc -L%{old} -lold -flto -o mixed
// RUN: r0-sim mixed | FileCheck %s --match-full-lines
// CHECK: library 1099511627776
// CHECK-NEXT: wrong calls: 0 0

// RUN: r0-unknown-elf-clang++ %{old}/classes.o -o classes
// RUN: r0-sim classes | FileCheck %s --match-full-lines --check-prefix=CXX
// RUN: r0-unknown-elf-clang++ -fexceptions %{old}/classes.o -o classes
// RUN: r0-sim classes | FileCheck %s --match-full-lines --check-prefix=CXX
// CXX: 42
// CXX-NEXT: a thread-local
// CXX-NEXT: a global, with a name too long to be stored in place

// An executable and an engine. A failure's exit status is its line in bare.cpp.
// RUN: r0-sim --env=A=b --fixed-time=1000 --device=1:%{old}/engine.so \
// RUN:   %{old}/bare | FileCheck %s --match-full-lines --check-prefix=BARE
// BARE: done

#include "calls.h"
#include <stdio.h>

extern const struct calls old_calls;
int old_try_calls(const struct calls *);
void old_library(void);

int main(void) {
  old_library();
  printf("wrong calls: %d %d\n", try_calls(&old_calls),
         old_try_calls(&(struct calls)CALLS));
}
