# RUN: not r0-mc -filetype=obj %s -o %t.o 2>&1 \
# RUN:   | FileCheck --implicit-check-not='{{^[^#]*}}error:' %s
# RUN: not test -e %t.o

lod r1, 0(r2)         # CHECK: :[[#@LINE]]:1: error: unknown instruction 'lod'{{.*}}load
add r1, r2, r32       # CHECK: :[[#@LINE]]:13: error: unknown register 'r32'
load r1, 0(r99)       # CHECK: :[[#@LINE]]:12: error: unknown register 'r99'
add r1, r2, 3         # CHECK: :[[#@LINE]]:13: error: expected a register
add r1, r2            # CHECK: :[[#@LINE]]:1: error: too few operands
ret r1                # CHECK: :[[#@LINE]]:5: error:
movem 4(r1), (r2)     # CHECK: :[[#@LINE]]:7: error:
beq r1, r2, 6         # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4
jump %lo(x)           # CHECK: :[[#@LINE]]:6: error: expected a label, and not half
addi r1, r1, %mid(x)  # CHECK: :[[#@LINE]]:15: error: expected %hi or %lo
# CHECK: :[[#@LINE+1]]:65: error: too many operands
beq a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a
.sreg_granule 0       # CHECK: :[[#@LINE]]:15: error:
.sreg_granule 256     # CHECK: :[[#@LINE]]:15: error:
.sreg_granule 2
.sreg_granule 4       # CHECK: :[[#@LINE]]:15: error: the granule is already 2
