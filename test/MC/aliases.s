# RUN: r0-mc -M no-aliases %s | FileCheck %s
# RUN: r0-mc %s | FileCheck --check-prefix=ALIAS %s

mov r1, r2      # CHECK: add r1, r2, r0
                # ALIAS: mov r1, r2
mov r1, -5      # CHECK-NEXT: addi r1, r0, -5
                # ALIAS-NEXT: mov r1, -5
nop             # CHECK-NEXT: add r0, r0, r0
                # ALIAS-NEXT: nop
neg r1, r2      # CHECK-NEXT: sub r1, r0, r2
                # ALIAS-NEXT: neg r1, r2
not r1, r2      # CHECK-NEXT: nor r1, r2, r0
                # ALIAS-NEXT: not r1, r2
ret             # CHECK-NEXT: jalr r0, 0(ra)
                # ALIAS-NEXT: ret
jumpr r3        # CHECK-NEXT: jalr r0, 0(r3)
                # ALIAS-NEXT: jumpr r3
callr r3        # CHECK-NEXT: jalr ra, 0(r3)
                # ALIAS-NEXT: callr r3

bgt r1, r2, 8   # CHECK: blt r2, r1, 8
ble r1, r2, 8   # CHECK-NEXT: bge r2, r1, 8
bgtu r1, r2, 8  # CHECK-NEXT: bltu r2, r1, 8
bleu r1, r2, 8  # CHECK-NEXT: bgeu r2, r1, 8

load r1, (r2)       # CHECK: load r1, 0(r2)
store r1, (4)(r2)   # CHECK-NEXT: store r1, 4(r2)
sclear (r2)         # CHECK-NEXT: sclear 0(r2)
add r28, r29, r30   # CHECK-NEXT: add fp, ssp, sp
ADD R31, FP, Sp     # CHECK-NEXT: add ra, fp, sp

li r1, -32768       # CHECK: addi r1, r0, -32768
li r1, 32768        # CHECK-NEXT: ori r1, r0, 32768
li r1, 0x10000      # CHECK-NEXT: lui r1, 1
li r1, 0xffffffff   # CHECK-NEXT: addi r1, r0, -1
li r1, -2147483648  # CHECK-NEXT: lui r1, 32768
li r1, 0x1234abcd   # CHECK-NEXT: lui r1, 4660
                    # CHECK-NEXT: ori r1, r1, 43981
li r1, table + 8    # CHECK-NEXT: lui r1, %hi(table+8)
                    # CHECK-NEXT: addi r1, r1, %lo(table+8)

## C programs have symbols that are spelled like registers.
call fp             # CHECK: call fp
load r1, %lo(r2)(r3) # CHECK-NEXT: load r1, %lo(r2)(r3)

## A constant's halves are known at once.
lui r1, %hi(0x12348000)       # CHECK: lui r1, 4661
addi r1, r1, %lo(0x12348000)  # CHECK-NEXT: addi r1, r1, -32768
