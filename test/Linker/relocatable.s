# -r and --emit-relocs keep the addends, section symbols' included.

# RUN: r0-mc -filetype=obj %s -o %t.o
# RUN: ld.lld -r %t.o %t.o -o %t.both.o
# RUN: ld.lld %t.both.o -e 0 -o %t.twice -Ttext=0x1000 -Tdata=0x28000
# RUN: ld.lld %t.o %t.o -e 0 -o %t.once -Ttext=0x1000 -Tdata=0x28000 --emit-relocs
# RUN: r0-objdump -d %t.twice | FileCheck %s
# RUN: r0-objdump -d %t.once | FileCheck %s

# CHECK: lui r1, 0x3
# CHECK: load r1, -0x7ffc(r1)
# CHECK: lui r1, 0x3
# CHECK: load r1, -0x7ff4(r1)

        lui r1, %hi(second)
        load r1, %lo(second)(r1)

        .data
        .word 1
second: .word 2
