// Thumb-1's hooks emit nothing for a subclass of the low registers, such as
// that of a tail call's address.
// RUN: %coloring-cc --target=thumbv8m.base-none-eabi -fno-omit-frame-pointer -S %s -o - | FileCheck %s
// CHECK-LABEL: dispatch:
// CHECK:       ldr [[NEXT:r[0-3]]], [r0]
// CHECK-NEXT:  str [[NEXT]], [[SLOT:.sp.*]]] @ 4-byte Spill
// CHECK:       bl work
// CHECK:       ldr [[TARGET:r[0-3]]], [[SLOT]]] @ 4-byte Reload
// CHECK:       bx [[TARGET]]

typedef int fn(int);
struct ops {
  fn *next;
};
volatile int one = 1;
__attribute__((noinline)) int work(int x) { return x + one; }
__attribute__((noinline)) int twice(int x) { return 2 * x; }
__attribute__((noinline)) int dispatch(struct ops *o, int a) {
  fn *next = o->next;
  __asm__ volatile("" ::: "memory", "r4", "r5", "r6", "r8", "r9", "r10", "r11");
  return next(work(a));
}
