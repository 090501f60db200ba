# The data relocations, each at its limits and one past them.

# RUN: r0-mc -filetype=obj %s -o %t.o
# DEFINE: %{link} = ld.lld %t.o -e 0 -Tdata=0x1000 --defsym=word=0xfedcba94 -o %t

# RUN: %{link} --defsym=half=65535 --defsym=byte=255
# RUN: llvm-readelf -x .data %t | FileCheck %s --check-prefix=HIGH
# HIGH: 0x00001000 98badcfe 90aadcfe ffffff

# RUN: %{link} --defsym=half=-32768 --defsym=byte=-128
# RUN: llvm-readelf -x .data %t | FileCheck %s --check-prefix=LOW
# LOW: 0x00001000 98badcfe 90aadcfe 008080

# RUN: rm %t
# RUN: not %{link} --defsym=half=65536 --defsym=byte=256 2>&1 | FileCheck %s --check-prefix=ABOVE
# ABOVE: (.data+0x8): relocation R_R0_16 out of range: 65536 is not in [-32768, 65535]; references 'half'
# ABOVE: (.data+0xa): relocation R_R0_8 out of range: 256 is not in [-128, 255]; references 'byte'

# RUN: not %{link} --defsym=half=-32769 --defsym=byte=-129 2>&1 | FileCheck %s --check-prefix=BELOW
# BELOW: relocation R_R0_16 out of range: -32769 is
# BELOW: relocation R_R0_8 out of range: -129 is
# RUN: not test -e %t

        .data
        .word word + 4
        .word word - .
        .half half
        .byte byte
