// Objects describe their lines and frames, and -g changes no instruction.

// RUN: %r0cc -O2 -g -c %s -o %t.g.o
// RUN: %r0cc -O2 -c %s -o %t.o
// RUN: llvm-objcopy -O binary -j .text %t.g.o %t.g.text
// RUN: llvm-objcopy -O binary -j .text %t.o %t.text
// RUN: cmp %t.g.text %t.text
// RUN: ld.lld -e pick %t.g.o -o %t
// RUN: llvm-dwarfdump --verify %t
// RUN: llvm-dwarfdump --debug-info --debug-frame %t | FileCheck %s

// CHECK: DW_TAG_formal_parameter
// CHECK: DW_OP_reg1
// CHECK: DW_AT_name ("a")
// CHECK: .debug_frame contents:
// CHECK: Return address column: 31
// CHECK: CFA=reg30+{{[0-9]+}}: {{.*}}reg31=[CFA-4]

long long pick(int a, int b, long long x, long long y) {
  long long low = a < b ? x : y;
  int sum = a + b;
  long long high = a < b ? y : x;
  return sum ? low - pick(sum, b, high, low) / 4 : high;
}
