// The textbook's reference cases, under each method.

// RUN: %r0cc -O2 -S -emit-llvm %s -o %t.ll
// RUN: %llc -r0-tiling=naive < %t.ll | FileCheck -check-prefixes=CHECK,NAIVE %s
// RUN: %llc -r0-tiling=munch < %t.ll \
// RUN:   | FileCheck -check-prefixes=CHECK,TILED,MUNCH %s
// RUN: %llc < %t.ll | FileCheck -check-prefixes=CHECK,TILED,OPTIMAL %s
// RUN: %llc -r0-print-tiles=assign < %t.ll -o /dev/null 2>&1 \
// RUN:   | FileCheck -check-prefix=TREE -strict-whitespace -match-full-lines %s
// RUN: not %llc -r0-tiling=best < %t.ll 2>&1 | FileCheck -check-prefix=BAD %s
// BAD: Cannot find option named 'best'

struct cell {
  int value, pad[2];
};

// CHECK-LABEL: assign:
// CHECK: .cfi_startproc
// NAIVE-COUNT-10: {{^[[:blank:]]+(mov|add|mul|load|store)[[:blank:]].*$}}
// TILED-DAG: load [[A:r[0-9]+]], 8(r1)
// TILED-DAG: mov [[STRIDE:r[0-9]+]], 12
// TILED-DAG: mul [[OFFSET:r[0-9]+]], r2, [[STRIDE]]
// TILED-DAG: add [[TO:r[0-9]+]], [[A]], [[OFFSET]]
// TILED-DAG: addi [[FROM:r[0-9]+]], r1, 16
// TILED-NOT: {{[a-z]}}
// TILED: movem ([[TO]]), ([[FROM]])
// CHECK-NEXT: ret
//      TREE:tree in %bb.0:
// TREE-NEXT:  (store (load reg) reg): movem, cost 1 of 6
// TREE-NEXT:    (add value 16): addi, cost 1 of 1
// TREE-NEXT:    (add reg reg): add, cost 1 of 4
// TREE-NEXT:      (load (add value 8)): load, cost 1 of 1
// TREE-NEXT:      (mul value reg): mul, cost 1 of 2
// TREE-NEXT:        12: addi, cost 1 of 1
//  TREE-NOT:{{.+}}
void assign(char *fp, int i) {
  (*(struct cell **)(fp + 8))[i].value = *(int *)(fp + 16);
}

// CHECK-LABEL: copy_element:
// CHECK: .cfi_startproc
// MUNCH-NEXT: addi
// MUNCH-NEXT: addi
// MUNCH-NEXT: movem
// OPTIMAL-NEXT: load [[T:r[0-9]+]], 8(r2)
// OPTIMAL-NEXT: store [[T]], 4(r1)
// TILED-NEXT: ret
void copy_element(int *p, int *q) { p[1] = q[2]; }

// CHECK-LABEL: copy_word:
// CHECK: .cfi_startproc
// NAIVE-NEXT: load [[T:r[0-9]+]], 0(r2)
// NAIVE-NEXT: store [[T]], 0(r1)
// TILED-NEXT: movem (r1), (r2)
// CHECK-NEXT: ret
void copy_word(int *p, int *q) { *p = *q; }
