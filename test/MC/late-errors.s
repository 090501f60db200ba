## Mistakes that show only once the whole file has been read.

# RUN: not r0-mc -filetype=obj %s -o %t.o 2>&1 \
# RUN:   | FileCheck --implicit-check-not='{{^[^#]*}}error:' %s
# RUN: not test -e %t.o

lui r1, %lo(x)         # CHECK: :[[#@LINE]]:1: error: %lo of an address fits only
addi r1, r1, %hi(x)    # CHECK: :[[#@LINE]]:1: error: %hi of an address fits only
ori r1, r1, %lo(x)     # CHECK: :[[#@LINE]]:1: error: %lo of an address fits only
.word %hi(x)           # CHECK: :[[#@LINE]]:7: error: %hi of an address fits only
addi r1, r1, %lo(x)+4  # CHECK: :[[#@LINE]]:1: error: expected relocatable expression
slli r1, r1, x         # CHECK: :[[#@LINE]]:1: error: expected a constant
slli r1, r1, N         # CHECK: :[[#@LINE]]:1: error: immediate 32 is out of range
sreq (r1), r2, r3, r4, 2 * N # CHECK: :[[#@LINE]]:1: error: immediate 64 is out of range
lui r1, %hi(1 << N)    # CHECK: :[[#@LINE]]:1: error: value 4294967296 does not fit
mov r1, late           # CHECK: :[[#@LINE]]:1: error: a register's new name must be set before
.asciz "r0"
ret                    # CHECK: :[[#@LINE]]:1: warning: the instruction is not aligned
.balign 4
ret

.equ N, 32
.set late, r2
