// The tools name an object's relocations, and apply them to its DWARF.

// RUN: %r0cc -O1 -g -c %s -o %t.o
// RUN: r0-readelf -r %t.o | FileCheck %s --check-prefix=NAMES
// RUN: r0-objdump -r %t.o | FileCheck %s --check-prefix=NAMES
// NAMES: R_R0_HI16{{.*}}total
// NAMES: R_R0_LO16{{.*}}total
// NAMES: R_R0_JUMP26{{.*}}first
// NAMES: R_R0_32{{.*}}.debug_abbrev

// RUN: r0-dwarfdump --verify %t.o
// RUN: r0-dwarfdump %t.o 2>&1 | FileCheck %s --implicit-check-not=warning
// CHECK: DW_AT_name ("first")
// CHECK: DW_AT_low_pc (0x0000000c)
// CHECK: DW_AT_name ("second")
// CHECK: DW_OP_reg1 R1

// RUN: r0-objdump -dl %t.o 2>&1 | FileCheck %s --check-prefix=LINES
// LINES-NOT: warning
// LINES: objects.c:[[@LINE+4]]

extern int total;

__attribute__((noinline)) int first(void) { return total; }

int second(int value) { return first() + value; }
