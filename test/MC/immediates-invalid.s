## Each immediate one past its limit.

# RUN: not r0-mc %s 2>&1 | FileCheck --implicit-check-not='{{^[^#]*}}error:' %s

addi r1, r2, -32769         # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767
addi r1, r2, 32768          # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767

subi r1, r2, -32769         # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767
subi r1, r2, 32768          # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767

seqi r1, r2, -32769         # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767
seqi r1, r2, 32768          # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767

snei r1, r2, -32769         # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767
snei r1, r2, 32768          # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767

slti r1, r2, -32769         # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767
slti r1, r2, 32768          # CHECK: :[[#@LINE]]:14: error: expected an integer from -32768 to 32767

sltiu r1, r2, -32769        # CHECK: :[[#@LINE]]:15: error: expected an integer from -32768 to 32767
sltiu r1, r2, 32768         # CHECK: :[[#@LINE]]:15: error: expected an integer from -32768 to 32767

andi r1, r2, -1             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 65535
andi r1, r2, 65536          # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 65535

ori r1, r2, -1              # CHECK: :[[#@LINE]]:13: error: expected an integer from 0 to 65535
ori r1, r2, 65536           # CHECK: :[[#@LINE]]:13: error: expected an integer from 0 to 65535

xori r1, r2, -1             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 65535
xori r1, r2, 65536          # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 65535

andni r1, r2, -1            # CHECK: :[[#@LINE]]:15: error: expected an integer from 0 to 65535
andni r1, r2, 65536         # CHECK: :[[#@LINE]]:15: error: expected an integer from 0 to 65535

slli r1, r2, -1             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 31
slli r1, r2, 32             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 31

srli r1, r2, -1             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 31
srli r1, r2, 32             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 31

srai r1, r2, -1             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 31
srai r1, r2, 32             # CHECK: :[[#@LINE]]:14: error: expected an integer from 0 to 31

lui r1, -1                  # CHECK: :[[#@LINE]]:9: error: expected an integer from 0 to 65535
lui r1, 65536               # CHECK: :[[#@LINE]]:9: error: expected an integer from 0 to 65535

trap -1                     # CHECK: :[[#@LINE]]:6: error: expected an integer from 0 to 65535
trap 65536                  # CHECK: :[[#@LINE]]:6: error: expected an integer from 0 to 65535

hostcall -1                 # CHECK: :[[#@LINE]]:10: error: expected an integer from 0 to 65535
hostcall 65536              # CHECK: :[[#@LINE]]:10: error: expected an integer from 0 to 65535

jalr r1, -32769(r2)         # CHECK: :[[#@LINE]]:10: error: expected an integer from -32768 to 32767
jalr r1, 32768(r2)          # CHECK: :[[#@LINE]]:10: error: expected an integer from -32768 to 32767

load r1, -32769(r2)         # CHECK: :[[#@LINE]]:10: error: expected an integer from -32768 to 32767
load r1, 32768(r2)          # CHECK: :[[#@LINE]]:10: error: expected an integer from -32768 to 32767

loadh r1, -32769(r2)        # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767
loadh r1, 32768(r2)         # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767

loadhu r1, -32769(r2)       # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767
loadhu r1, 32768(r2)        # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767

loadb r1, -32769(r2)        # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767
loadb r1, 32768(r2)         # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767

loadbu r1, -32769(r2)       # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767
loadbu r1, 32768(r2)        # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767

store r1, -32769(r2)        # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767
store r1, 32768(r2)         # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767

storeh r1, -32769(r2)       # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767
storeh r1, 32768(r2)        # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767

storeb r1, -32769(r2)       # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767
storeb r1, 32768(r2)        # CHECK: :[[#@LINE]]:12: error: expected an integer from -32768 to 32767

swait r1, -32769(r2)        # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767
swait r1, 32768(r2)         # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767

spoll r1, -32769(r2)        # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767
spoll r1, 32768(r2)         # CHECK: :[[#@LINE]]:11: error: expected an integer from -32768 to 32767

sclear -32769(r2)           # CHECK: :[[#@LINE]]:8: error: expected an integer from -32768 to 32767
sclear 32768(r2)            # CHECK: :[[#@LINE]]:8: error: expected an integer from -32768 to 32767

sreq (r1), r2, r3, r4, -1   # CHECK: :[[#@LINE]]:24: error: expected an integer from 0 to 63
sreq (r1), r2, r3, r4, 64   # CHECK: :[[#@LINE]]:24: error: expected an integer from 0 to 63

beq r1, r2, -131076         # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068
beq r1, r2, 131072          # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068

bne r1, r2, -131076         # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068
bne r1, r2, 131072          # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068

blt r1, r2, -131076         # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068
blt r1, r2, 131072          # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068

bge r1, r2, -131076         # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068
bge r1, r2, 131072          # CHECK: :[[#@LINE]]:13: error: expected a label, or a multiple of 4 from -131072 to 131068

bltu r1, r2, -131076        # CHECK: :[[#@LINE]]:14: error: expected a label, or a multiple of 4 from -131072 to 131068
bltu r1, r2, 131072         # CHECK: :[[#@LINE]]:14: error: expected a label, or a multiple of 4 from -131072 to 131068

bgeu r1, r2, -131076        # CHECK: :[[#@LINE]]:14: error: expected a label, or a multiple of 4 from -131072 to 131068
bgeu r1, r2, 131072         # CHECK: :[[#@LINE]]:14: error: expected a label, or a multiple of 4 from -131072 to 131068

jump -134217732             # CHECK: :[[#@LINE]]:6: error: expected a label, or a multiple of 4 from -134217728
jump 134217728              # CHECK: :[[#@LINE]]:6: error: expected a label, or a multiple of 4 from -134217728

call -134217732             # CHECK: :[[#@LINE]]:6: error: expected a label, or a multiple of 4 from -134217728
call 134217728              # CHECK: :[[#@LINE]]:6: error: expected a label, or a multiple of 4 from -134217728

li r1, -2147483649          # CHECK: :[[#@LINE]]:8: error: expected a 32-bit integer
li r1, 4294967296           # CHECK: :[[#@LINE]]:8: error: expected a 32-bit integer

mov r1, -32769              # CHECK: :[[#@LINE]]:9: error: expected
mov r1, 32768               # CHECK: :[[#@LINE]]:9: error: expected
