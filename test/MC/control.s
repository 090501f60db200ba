# RUN: r0-mc -show-encoding %s | FileCheck %s
# RUN: r0-mc -filetype=obj %s -o %t && r0-objdump -d %t | FileCheck %s --check-prefix=DUMP
# RUN: not r0-mc --defsym=WRONG=1 %s 2>&1 | FileCheck %s --check-prefix=WRONG

# CHECK: rdctl r1, ie # encoding: [0x00,0x00,0x20,0xb0]
# DUMP:  rdctl r1, ie
rdctl r1, IE
# CHECK: rdctl r1, 31 # encoding: [0x1f,0x00,0x20,0xb0]
# DUMP:  rdctl r1, 0x1f
rdctl r1, 31
# CHECK: swapctl r1, r2, epc # encoding: [0x04,0x00,0x22,0xb4]
# DUMP:  swapctl r1, r2, epc
swapctl r1, r2, 4
# CHECK: wrctl r2, granule # encoding: [0x0f,0x00,0x02,0xb4]
# DUMP:  wrctl r2, granule
wrctl r2, granule
# CHECK: rett # encoding: [0x02,0x00,0x00,0x08]
# DUMP:  rett
rett
# CHECK: wfi # encoding: [0x03,0x00,0x00,0x08]
# DUMP:  wfi
wfi
# CHECK: lui r1, %tls_hi(x)
# CHECK: load r1, %tls_lo(x+4)(r1)
lui r1, %tls_hi(x)
load r1, %tls_lo(x + 4)(r1)

.ifdef WRONG
# WRONG: :[[@LINE+1]]:11: error: expected a control register
rdctl r1, 32
# WRONG: :[[@LINE+1]]:11: error: expected a control register
wrctl r1, r2
.endif
