## Every instruction, with each immediate at both of its limits. The encodings
## are those of docs/isa.md, and are frozen.

# RUN: r0-mc -show-encoding %s | FileCheck --check-prefixes=CHECK,BYTES %s
# RUN: r0-mc -show-encoding %s | sed -n 's/.*encoding: //p' \
# RUN:   | r0-mc -disassemble | FileCheck %s
# RUN: r0-mc -filetype=obj %s -o %t.o
# RUN: r0-mc %s | r0-mc -filetype=obj | cmp - %t.o

add r1, r3, r27
# CHECK: add r1, r3, r27
# BYTES-SAME: [0x00,0xd8,0x23,0x04]

sub r2, r4, r26
# CHECK: sub r2, r4, r26
# BYTES-SAME: [0x01,0xd0,0x44,0x04]

mul r3, r5, r25
# CHECK: mul r3, r5, r25
# BYTES-SAME: [0x02,0xc8,0x65,0x04]

div r4, r6, r24
# CHECK: div r4, r6, r24
# BYTES-SAME: [0x03,0xc0,0x86,0x04]

divu r5, r7, r23
# CHECK: divu r5, r7, r23
# BYTES-SAME: [0x04,0xb8,0xa7,0x04]

rem r6, r8, r22
# CHECK: rem r6, r8, r22
# BYTES-SAME: [0x05,0xb0,0xc8,0x04]

remu r7, r9, r21
# CHECK: remu r7, r9, r21
# BYTES-SAME: [0x06,0xa8,0xe9,0x04]

mulh r8, r10, r20
# CHECK: mulh r8, r10, r20
# BYTES-SAME: [0x07,0xa0,0x0a,0x05]

mulhu r9, r11, r19
# CHECK: mulhu r9, r11, r19
# BYTES-SAME: [0x08,0x98,0x2b,0x05]

and r10, r12, r18
# CHECK: and r10, r12, r18
# BYTES-SAME: [0x10,0x90,0x4c,0x05]

or r11, r13, r17
# CHECK: or r11, r13, r17
# BYTES-SAME: [0x11,0x88,0x6d,0x05]

xor r12, r14, r16
# CHECK: xor r12, r14, r16
# BYTES-SAME: [0x12,0x80,0x8e,0x05]

nor r13, r15, r15
# CHECK: nor r13, r15, r15
# BYTES-SAME: [0x13,0x78,0xaf,0x05]

sll r14, r16, r14
# CHECK: sll r14, r16, r14
# BYTES-SAME: [0x18,0x70,0xd0,0x05]

srl r15, r17, r13
# CHECK: srl r15, r17, r13
# BYTES-SAME: [0x19,0x68,0xf1,0x05]

sra r16, r18, r12
# CHECK: sra r16, r18, r12
# BYTES-SAME: [0x1a,0x60,0x12,0x06]

seq r17, r19, r11
# CHECK: seq r17, r19, r11
# BYTES-SAME: [0x20,0x58,0x33,0x06]

sne r18, r20, r10
# CHECK: sne r18, r20, r10
# BYTES-SAME: [0x21,0x50,0x54,0x06]

slt r19, r21, r9
# CHECK: slt r19, r21, r9
# BYTES-SAME: [0x22,0x48,0x75,0x06]

sge r20, r22, r8
# CHECK: sge r20, r22, r8
# BYTES-SAME: [0x23,0x40,0x96,0x06]

sltu r21, r23, r7
# CHECK: sltu r21, r23, r7
# BYTES-SAME: [0x24,0x38,0xb7,0x06]

sgeu r22, r24, r6
# CHECK: sgeu r22, r24, r6
# BYTES-SAME: [0x25,0x30,0xd8,0x06]

movem (r1), (r2)
# CHECK: movem (r1), (r2)
# BYTES-SAME: [0x00,0x00,0x22,0x08]

rdcycle r3, r4
# CHECK: rdcycle r3, r4
# BYTES-SAME: [0x01,0x00,0x64,0x08]

hostcall 0
# CHECK: hostcall 0
# BYTES-SAME: [0x00,0x00,0x00,0x0c]

hostcall 65535
# CHECK: hostcall 65535
# BYTES-SAME: [0xff,0xff,0x00,0x0c]

trap 0
# CHECK: trap 0
# BYTES-SAME: [0x00,0x00,0x00,0x10]

trap 65535
# CHECK: trap 65535
# BYTES-SAME: [0xff,0xff,0x00,0x10]

jump -134217728
# CHECK: jump -134217728
# BYTES-SAME: [0x00,0x00,0x00,0x16]

jump 134217724
# CHECK: jump 134217724
# BYTES-SAME: [0xff,0xff,0xff,0x15]

call -134217728
# CHECK: call -134217728
# BYTES-SAME: [0x00,0x00,0x00,0x1a]

call 134217724
# CHECK: call 134217724
# BYTES-SAME: [0xff,0xff,0xff,0x19]

addi r5, r26, -32768
# CHECK: addi r5, r26, -32768
# BYTES-SAME: [0x00,0x80,0xba,0x20]

addi r5, r26, 32767
# CHECK: addi r5, r26, 32767
# BYTES-SAME: [0xff,0x7f,0xba,0x20]

subi r5, r26, -32768
# CHECK: subi r5, r26, -32768
# BYTES-SAME: [0x00,0x80,0xba,0x24]

subi r5, r26, 32767
# CHECK: subi r5, r26, 32767
# BYTES-SAME: [0xff,0x7f,0xba,0x24]

andi r5, r26, 0
# CHECK: andi r5, r26, 0
# BYTES-SAME: [0x00,0x00,0xba,0x28]

andi r5, r26, 65535
# CHECK: andi r5, r26, 65535
# BYTES-SAME: [0xff,0xff,0xba,0x28]

ori r5, r26, 0
# CHECK: ori r5, r26, 0
# BYTES-SAME: [0x00,0x00,0xba,0x2c]

ori r5, r26, 65535
# CHECK: ori r5, r26, 65535
# BYTES-SAME: [0xff,0xff,0xba,0x2c]

xori r5, r26, 0
# CHECK: xori r5, r26, 0
# BYTES-SAME: [0x00,0x00,0xba,0x30]

xori r5, r26, 65535
# CHECK: xori r5, r26, 65535
# BYTES-SAME: [0xff,0xff,0xba,0x30]

andni r5, r26, 0
# CHECK: andni r5, r26, 0
# BYTES-SAME: [0x00,0x00,0xba,0x34]

andni r5, r26, 65535
# CHECK: andni r5, r26, 65535
# BYTES-SAME: [0xff,0xff,0xba,0x34]

slli r5, r26, 0
# CHECK: slli r5, r26, 0
# BYTES-SAME: [0x00,0x00,0xba,0x40]

slli r5, r26, 31
# CHECK: slli r5, r26, 31
# BYTES-SAME: [0x1f,0x00,0xba,0x40]

srli r5, r26, 0
# CHECK: srli r5, r26, 0
# BYTES-SAME: [0x00,0x00,0xba,0x44]

srli r5, r26, 31
# CHECK: srli r5, r26, 31
# BYTES-SAME: [0x1f,0x00,0xba,0x44]

srai r5, r26, 0
# CHECK: srai r5, r26, 0
# BYTES-SAME: [0x00,0x00,0xba,0x48]

srai r5, r26, 31
# CHECK: srai r5, r26, 31
# BYTES-SAME: [0x1f,0x00,0xba,0x48]

seqi r5, r26, -32768
# CHECK: seqi r5, r26, -32768
# BYTES-SAME: [0x00,0x80,0xba,0x50]

seqi r5, r26, 32767
# CHECK: seqi r5, r26, 32767
# BYTES-SAME: [0xff,0x7f,0xba,0x50]

snei r5, r26, -32768
# CHECK: snei r5, r26, -32768
# BYTES-SAME: [0x00,0x80,0xba,0x54]

snei r5, r26, 32767
# CHECK: snei r5, r26, 32767
# BYTES-SAME: [0xff,0x7f,0xba,0x54]

slti r5, r26, -32768
# CHECK: slti r5, r26, -32768
# BYTES-SAME: [0x00,0x80,0xba,0x58]

slti r5, r26, 32767
# CHECK: slti r5, r26, 32767
# BYTES-SAME: [0xff,0x7f,0xba,0x58]

sltiu r5, r26, -32768
# CHECK: sltiu r5, r26, -32768
# BYTES-SAME: [0x00,0x80,0xba,0x5c]

sltiu r5, r26, 32767
# CHECK: sltiu r5, r26, 32767
# BYTES-SAME: [0xff,0x7f,0xba,0x5c]

lui r7, 0
# CHECK: lui r7, 0
# BYTES-SAME: [0x00,0x00,0xe0,0x38]

lui r7, 65535
# CHECK: lui r7, 65535
# BYTES-SAME: [0xff,0xff,0xe0,0x38]

jalr r10, -32768(r21)
# CHECK: jalr r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x1d]

jalr r10, 32767(r21)
# CHECK: jalr r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x1d]

load r10, -32768(r21)
# CHECK: load r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x61]

load r10, 32767(r21)
# CHECK: load r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x61]

loadh r10, -32768(r21)
# CHECK: loadh r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x65]

loadh r10, 32767(r21)
# CHECK: loadh r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x65]

loadhu r10, -32768(r21)
# CHECK: loadhu r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x69]

loadhu r10, 32767(r21)
# CHECK: loadhu r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x69]

loadb r10, -32768(r21)
# CHECK: loadb r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x6d]

loadb r10, 32767(r21)
# CHECK: loadb r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x6d]

loadbu r10, -32768(r21)
# CHECK: loadbu r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x71]

loadbu r10, 32767(r21)
# CHECK: loadbu r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x71]

store r10, -32768(r21)
# CHECK: store r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x75]

store r10, 32767(r21)
# CHECK: store r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x75]

storeh r10, -32768(r21)
# CHECK: storeh r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x79]

storeh r10, 32767(r21)
# CHECK: storeh r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x79]

storeb r10, -32768(r21)
# CHECK: storeb r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0x7d]

storeb r10, 32767(r21)
# CHECK: storeb r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0x7d]

swait r10, -32768(r21)
# CHECK: swait r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0xa5]

swait r10, 32767(r21)
# CHECK: swait r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0xa5]

spoll r10, -32768(r21)
# CHECK: spoll r10, -32768(r21)
# BYTES-SAME: [0x00,0x80,0x55,0xa9]

spoll r10, 32767(r21)
# CHECK: spoll r10, 32767(r21)
# BYTES-SAME: [0xff,0x7f,0x55,0xa9]

beq r9, r18, -131072
# CHECK: beq r9, r18, -131072
# BYTES-SAME: [0x00,0x80,0x32,0x81]

beq r9, r18, 131068
# CHECK: beq r9, r18, 131068
# BYTES-SAME: [0xff,0x7f,0x32,0x81]

bne r9, r18, -131072
# CHECK: bne r9, r18, -131072
# BYTES-SAME: [0x00,0x80,0x32,0x85]

bne r9, r18, 131068
# CHECK: bne r9, r18, 131068
# BYTES-SAME: [0xff,0x7f,0x32,0x85]

blt r9, r18, -131072
# CHECK: blt r9, r18, -131072
# BYTES-SAME: [0x00,0x80,0x32,0x89]

blt r9, r18, 131068
# CHECK: blt r9, r18, 131068
# BYTES-SAME: [0xff,0x7f,0x32,0x89]

bge r9, r18, -131072
# CHECK: bge r9, r18, -131072
# BYTES-SAME: [0x00,0x80,0x32,0x8d]

bge r9, r18, 131068
# CHECK: bge r9, r18, 131068
# BYTES-SAME: [0xff,0x7f,0x32,0x8d]

bltu r9, r18, -131072
# CHECK: bltu r9, r18, -131072
# BYTES-SAME: [0x00,0x80,0x32,0x91]

bltu r9, r18, 131068
# CHECK: bltu r9, r18, 131068
# BYTES-SAME: [0xff,0x7f,0x32,0x91]

bgeu r9, r18, -131072
# CHECK: bgeu r9, r18, -131072
# BYTES-SAME: [0x00,0x80,0x32,0x95]

bgeu r9, r18, 131068
# CHECK: bgeu r9, r18, 131068
# BYTES-SAME: [0xff,0x7f,0x32,0x95]

sreq (r1), r2, r3, r4, 0
# CHECK: sreq (r1), r2, r3, r4, 0
# BYTES-SAME: [0x00,0x19,0x22,0xa0]

sreq (r1), r2, r3, r4, 63
# CHECK: sreq (r1), r2, r3, r4, 63
# BYTES-SAME: [0x3f,0x19,0x22,0xa0]

sclear -32768(ssp)
# CHECK: sclear -32768(ssp)
# BYTES-SAME: [0x00,0x80,0xa0,0xaf]

sclear 32767(ssp)
# CHECK: sclear 32767(ssp)
# BYTES-SAME: [0xff,0x7f,0xa0,0xaf]
