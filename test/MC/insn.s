# RUN: %r0cc -c %s -o %t.o && r0-objdump -d %t.o | FileCheck %s
# RUN: not %r0cc -Wa,-defsym,BAD=1 -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=BAD

# CHECK: 05 18 22 c0
.insn r 0x30, 5, r1, r2, r3
# CHECK: 05 19 22 c0
.insn r 0x30, 5, r1, r2, r3, r4
# CHECK: fe ff 22 c4
.insn i 0x31, r1, r2, -2
# CHECK: nop
.insn 0x04000000

.ifdef BAD
# BAD: [[#@LINE+1]]:9: error: expected an integer from 0 to 63
.insn r 64, 5, r1, r2, r3
# BAD: [[#@LINE+1]]:23: error: expected an integer from -32768 to 65535
.insn i 0x31, r1, r2, 65536
# BAD: [[#@LINE+1]]:{{.*}} error: too few operands
.insn r 0x30, 5, r1, r2
.endif
