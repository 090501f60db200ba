## Stock LLVM does not know the relocations' names, so this checks the numbers.

# RUN: r0-mc -filetype=obj %s -o %t.o
# RUN: llvm-readelf -h -r %t.o | FileCheck %s
# RUN: not r0-mc -filetype=obj --defsym BAD=1 %s -o %t.bad.o 2>&1 \
# RUN:   | FileCheck --check-prefix=BAD %s

# CHECK: Class: ELF32
# CHECK: Data: 2's complement, little endian
# CHECK: Machine: 5230
# CHECK: Flags: 0x1{{$}}

.word x + 1           # CHECK: 00000000 {{[0-9a-f]+}}01 {{.*}} x + 1
.half x               # CHECK: 00000004 {{[0-9a-f]+}}02 {{.*}} x + 0
.byte x, 0            # CHECK: 00000006 {{[0-9a-f]+}}03 {{.*}} x + 0
.word x - .           # CHECK: 00000008 {{[0-9a-f]+}}04 {{.*}} x + 0
lui r1, %hi(x - 4)    # CHECK: 0000000c {{[0-9a-f]+}}05 {{.*}} x - 4
load r1, %lo(x)(r1)   # CHECK: 00000010 {{[0-9a-f]+}}06 {{.*}} x + 0
beq r1, r2, x         # CHECK: 00000014 {{[0-9a-f]+}}07 {{.*}} x + 0
call x + 8            # CHECK: 00000018 {{[0-9a-f]+}}08 {{.*}} x + 8
.reloc ., R_R0_NONE, x # CHECK: 0000001c {{[0-9a-f]+}}00 {{.*}} x + 0
nop

.ifdef BAD
addi r1, r1, x        # BAD: :[[#@LINE]]:{{[0-9]+}}: error:
.dword x              # BAD: :[[#@LINE]]:{{[0-9]+}}: error:
.half x - .           # BAD: :[[#@LINE]]:{{[0-9]+}}: error:
.endif
