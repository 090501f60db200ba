# A branch and a call, each at its limits, one word past them, and misaligned.

# RUN: r0-mc -filetype=obj %s -o %t.o
# DEFINE: %{link} = ld.lld %t.o -Ttext=0x10000000 -o %t

# RUN: %{link} --defsym=near=_start+0x1fffc --defsym=far=_start+4+0x7fffffc
# RUN: llvm-readelf -x .text %t | FileCheck %s --check-prefix=FORWARD
# FORWARD: 0x10000000 ff7f2280 ffffff19

# RUN: %{link} --defsym=near=_start-0x20000 --defsym=far=_start+4-0x8000000
# RUN: llvm-readelf -x .text %t | FileCheck %s --check-prefix=BACK
# BACK: 0x10000000 00802280 0000001a

# RUN: rm %t
# RUN: not %{link} --defsym=near=_start+0x20000 --defsym=far=_start+4+0x8000000 2>&1 \
# RUN:   | FileCheck %s --check-prefix=ABOVE
# ABOVE: relocation R_R0_BRANCH16 out of range: 131072 is not in [-131072, 131071]; references 'near'

# RUN: not %{link} --defsym=near=_start-0x20004 --defsym=far=_start-0x8000000 2>&1 \
# RUN:   | FileCheck %s --check-prefix=BELOW
# BELOW: relocation R_R0_BRANCH16 out of range: -131076 is

# RUN: %{link}.thunk --defsym=near=_start --defsym=far=_start+4+0x8000000
# RUN: llvm-nm %t.thunk | grep __r0_thunk_far
# RUN: %{link}.thunk --defsym=near=_start --defsym=far=_start-0x8000000
# RUN: llvm-nm %t.thunk | grep __r0_thunk_far

# RUN: not %{link} --defsym=near=_start+2 --defsym=far=_start+5 2>&1 \
# RUN:   | FileCheck %s --check-prefix=ODD
# ODD: improper alignment for relocation R_R0_BRANCH16: 0x2
# ODD: improper alignment for relocation R_R0_JUMP26: 0x1
# RUN: not test -e %t

        .globl _start
_start: beq r1, r2, near
        call far
