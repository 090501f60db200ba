# %lo is signed, so %hi carries from bit 15, and wraps at the top of memory.

# RUN: r0-mc -filetype=obj %s -o %t.o
# RUN: ld.lld %t.o -e 0 --defsym=x=0x12347fff --defsym=top=0xffff8000 -o %t
# RUN: r0-objdump -d %t | FileCheck %s

# CHECK:      lui r1, 0x1234
# CHECK-NEXT: addi r1, r1, 0x7fff
        lui r1, %hi(x)
        addi r1, r1, %lo(x)

# CHECK-NEXT: lui r1, 0x1235
# CHECK-NEXT: load r2, -0x8000(r1)
        lui r1, %hi(x + 1)
        load r2, %lo(x + 1)(r1)

# CHECK-NEXT: lui r1, 0x0
# CHECK-NEXT: store r2, -0x8000(r1)
        lui r1, %hi(top)
        store r2, %lo(top)(r1)
