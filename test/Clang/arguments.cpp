// A C++ object that is not trivially copied travels by its address.

// RUN: r0-unknown-elf-clang++ -S -emit-llvm -Xclang -no-enable-noundef-analysis %s -o - | FileCheck %s

struct Plain {
  int Field;
};
struct Owner {
  int Field;
  ~Owner();
};
struct Empty {};
using Method = void (Plain::*)();

#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
extern "C" {
// CHECK: i32 @plain(i32 %
Plain plain(Plain X) { return X; }
// CHECK: void @owner(ptr {{.*}}sret(%struct.Owner) align 4 %{{[^,]*}}, ptr %
Owner owner(Owner X) { return X; }
// In C++ it has a size.
// CHECK: i32 @empty(i32 %
Empty empty(Empty X) { return X; }
// CHECK: [2 x i32] @method([2 x i32] %
Method method(Method X) { return X; }
}
