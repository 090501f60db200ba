// C++20 on libc++.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: r0-unknown-elf-clang++ -std=c++20 -O1 -Wall -Werror %s -o program
// RUN: echo 3 1 2 | %simulate program | FileCheck %s --match-full-lines
// RUN: not %simulate program fail < /dev/null 2>&1 | FileCheck %s --check-prefix=FAIL

#include <algorithm>
#include <cassert>
#include <chrono>
#include <format>
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <memory>
#include <typeinfo>
#include <vector>

struct Shape {
  virtual ~Shape() = default;
};
struct Named {
  std::string Name = "square";
  virtual ~Named() = default;
};
struct alignas(64) Square : Named, virtual Shape {};

struct Announcer {
  const char *Name;
  Announcer(const char *Name) : Name(Name) { std::cout << "+" << Name << '\n'; }
  ~Announcer() { std::cout << "-" << Name << '\n'; }
};

// CHECK: +global
Announcer Global("global");

int main(int argc, char **argv) {
  // CHECK-NEXT: +local
  thread_local Announcer Local("local");
  auto Start = std::chrono::steady_clock::now();

  std::vector<int> Numbers(std::istream_iterator<int>(std::cin), {});
  // FAIL: uncaught exception of type std::out_of_range
  Numbers.at(0) += 4;
  std::ranges::sort(Numbers);
  // CHECK-NEXT: 1 0x2 ****7 0.1 1.50
  std::cout << std::format("{} {:#x} {:*>5} {} {:.2f}\n", Numbers[0],
                           Numbers[1], Numbers[2], 0.1, 1.5);

  std::unique_ptr<Shape> Owner = std::make_unique<Square>();
  Shape &Base = *Owner;
  assert(reinterpret_cast<uintptr_t>(dynamic_cast<void *>(&Base)) % 64 == 0);
  // CHECK-NEXT: square 6Square
  std::cout << dynamic_cast<Named &>(Base).Name << ' ' << typeid(Base).name()
            << '\n';

  std::map<std::string, double> Table;
  std::ofstream("table") << "pi " << 3.25 << '\n';
  std::string Key;
  std::ifstream("table") >> Key >> Table["pi"];
  assert(Table.at(Key) == 3.25 && std::chrono::steady_clock::now() > Start);
  // CHECK-NEXT: -local
  // CHECK-NEXT: -global
}
