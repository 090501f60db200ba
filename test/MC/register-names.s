# RUN: r0-mc -filetype=obj %s -o %t.o
# RUN: r0-objdump -d --no-show-raw-insn %t.o | FileCheck %s

.set acc, r1
.equ stack, SP
same = stack
  add acc, acc, same  # CHECK:      add r1, r1, sp
  load acc, (stack)   # CHECK-NEXT: load r1, {{.*}}(sp)
  mov r2, acc         # CHECK-NEXT: mov r2, r1
.set acc, r3
  li acc, 0           # CHECK-NEXT: mov r3, 0

## A C function may be named fp, and have an alias.
.set other, fp
fp:
  jump other          # CHECK: jump 0x10
