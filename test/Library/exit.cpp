// Every destructor runs: thread-locals first, and then the rest in reverse.

// RUN: r0-unknown-elf-clang++ -std=c++20 -O2 %s -o %t
// RUN: r0-sim %t | FileCheck %s --match-full-lines
// RUN: r0-sim %t exit | FileCheck %s --match-full-lines

// The same where nothing else uses the heap.
// RUN: r0-unknown-elf-clang++ -std=c++20 -O2 -DSILENT %s -o %t && r0-sim %t

#include <cstdio>
#include <cstdlib>
#include <unistd.h>

static int Alive;

template <int Number> struct Counted {
  Counted() { ++Alive; }
  ~Counted() {
    if (Alive-- != Number)
      _exit(2);
  }
};

template <int Number> static void makeStatics() {
  if constexpr (Number > 1)
    makeStatics<Number - 1>();
  static Counted<Number> Object;
}

[[gnu::destructor]] static void last() {
#ifndef SILENT
  fflush(nullptr);
#endif
  _exit(Alive != 0);
}

struct Noisy {
  const char *Name;
  void (*Then)() = [] {};
  ~Noisy() {
    puts(Name);
    Then();
  }
};

int main(int argc, char **argv) {
#ifndef SILENT
  // CHECK: second thread-local
  // CHECK-NEXT: made by a destructor
  // CHECK-NEXT: first thread-local
  // CHECK-NEXT: handler
  // CHECK-NEXT: static
  thread_local Noisy First{"first thread-local"};
  static Noisy Static{"static"};
  thread_local Noisy Second{"second thread-local", [] {
                              thread_local Noisy Late{"made by a destructor"};
                            }};
  atexit([] { puts("handler"); });
#endif
  makeStatics<100>();
  if (argc > 1)
    exit(1);
  return 1;
}
