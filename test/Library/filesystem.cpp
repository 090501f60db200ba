// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %r0cc++ -std=c++20 %s -o ../filesystem.elf && r0-sim ../filesystem.elf | FileCheck %s
// RUN: ls | count 0

#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <set>

namespace fs = std::filesystem;

int main() {
  fs::create_directories("a/b");
  std::ofstream("a/b/file") << "text";
  fs::copy("a", "c", fs::copy_options::recursive);
  std::set<fs::path> All(fs::recursive_directory_iterator("."), {});
  // CHECK: "a" "a/b" "a/b/file" "c" "c/b" "c/b/file" 4
  for (const fs::path &Each : All)
    std::cout << fs::relative(Each) << ' ';
  std::cout << fs::file_size("c/b/file") << '\n';
  // CHECK-NEXT: in remove: Directory not empty
  try {
    fs::remove("a");
  } catch (const fs::filesystem_error &Error) {
    std::cout << Error.what() << '\n';
  }
  // CHECK-NEXT: 6 1 1
  std::random_device Device;
  std::cout << fs::remove_all("a") + fs::remove_all("c") << ' '
            << (fs::space(".").capacity > 0) << ' '
            << (std::set{Device(), Device(), Device()}.size() > 1) << '\n';
}
