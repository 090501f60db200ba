# A call to an absent weak function links wherever the code lies. Out of reach of
# address zero, it becomes an illegal instruction.

# RUN: r0-mc -filetype=obj %s -o %t.o
# RUN: ld.lld %t.o -e 0 -Ttext=0x8000000 -o %t
# RUN: llvm-readelf -x .text %t | FileCheck %s
# CHECK: 0x08000000 0000001a 00000000

        .weak absent
        call absent
        call absent
