// RUN: %r0cc++ -O0 -std=c++20 %s -o %t && r0-sim %t | FileCheck %s
// RUN: %r0cc++ -O2 -std=c++20 %s -o %t && r0-sim %t | FileCheck %s
// RUN: %r0cc++ -O2 -std=c++20 -flto %s -o %t && r0-sim %t | FileCheck %s
// RUN: %r0cc++ -O2 -std=c++20 -pthread %s -o %t && r0-sim %t | FileCheck %s
// RUN: %r0cc++ --config=r0-small.cfg -std=c++20 %s -o %t && r0-sim %t | FileCheck %s
// RUN: %r0cc++ -O2 -std=c++20 --config=r0-board.cfg %s -o %t
// RUN: r0-sim --board %t | FileCheck %s

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>
#ifdef _REENTRANT
#include <future>
#endif

struct Noisy {
  const char *Name;
  ~Noisy() { std::printf("%s dies, %d\n", Name, std::uncaught_exceptions()); }
};

volatile int Size = 3;

[[gnu::noinline]] static void descend(int Depth) {
  Noisy Local = {Depth ? "outer" : "inner"};
  volatile char Variable[Size + Depth];
  Variable[0] = 0;
  if (!Depth)
    throw std::runtime_error("deep");
  descend(Depth - 1);
}

int main() {
  // CHECK:      inner dies, 1
  // CHECK-NEXT: outer dies, 1
  // CHECK-NEXT: deep 21
  int Kept = Size * 7;
  try {
    descend(1);
  } catch (const std::logic_error &) {
    std::puts("the wrong handler");
  } catch (const std::exception &Error) {
    std::printf("%s %d\n", Error.what(), Kept);
  }

  // CHECK-NEXT: the library's: stoi: no conversion
  std::exception_ptr Saved;
  try {
    Kept = std::stoi("x");
  } catch (...) {
    Saved = std::current_exception();
  }
  try {
    std::rethrow_exception(Saved);
  } catch (const std::invalid_argument &Error) {
    std::printf("the library's: %s\n", Error.what());
  }

  // CHECK-NEXT: by reference: text
  try {
    throw "text";
  } catch (const char *const &Text) {
    std::printf("by reference: %s\n", Text);
  }

  // CHECK-NEXT: no memory
  try {
    std::vector<char> Huge(Size * 700'000'000U);
    std::printf("%p\n", Huge.data());
  } catch (const std::bad_alloc &) {
    std::puts("no memory");
  }

  // CHECK-NEXT: through qsort: 5
  try {
    int Pair[2] = {};
    std::qsort(Pair, 2, sizeof(int),
               [](const void *, const void *) -> int { throw 5; });
  } catch (int Number) {
    std::printf("through qsort: %d\n", Number);
  }

#ifdef _REENTRANT
  // Each thread is switched out in the midst of handling its own.
  auto Work = [](int Number) {
    try {
      throw Number;
    } catch (...) {
      std::this_thread::yield();
      throw;
    }
  };
  std::future<void> Results[] = {std::async(std::launch::async, Work, 0),
                                 std::async(std::launch::async, Work, 1)};
  for (int Index : {0, 1})
    try {
      Results[Index].get();
      return 1;
    } catch (int Number) {
      if (Number != Index)
        return 2;
    }
#endif
}
