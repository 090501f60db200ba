// A C++ object that is not trivially copied travels by its address.

// RUN: r0-unknown-elf-clang++ -w -S -emit-llvm -Xclang -no-enable-noundef-analysis %s -o - | FileCheck %s

struct Plain { int x; };
struct Owner { int x; ~Owner(); };
struct Empty {};
using Method = void (Plain::*)();

extern "C" {
// CHECK: i32 @plain(i32 %
Plain plain(Plain x) { return x; }
// CHECK: void @owner(ptr {{.*}}sret(%struct.Owner) align 4 %{{[^,]*}}, ptr %
Owner owner(Owner x) { return x; }
// In C++ it has a size.
// CHECK: i32 @empty(i32 %
Empty empty(Empty x) { return x; }
// CHECK: [2 x i32] @method([2 x i32] %
Method method(Method x) { return x; }
}
