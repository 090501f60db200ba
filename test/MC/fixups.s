## Values that are known only at the end of the file, at their limits and past.

# RUN: r0-mc -filetype=obj --defsym PAST=0 %s -o %t.o
# RUN: r0-objdump -d --no-show-raw-insn --no-print-imm-hex %t.o | FileCheck %s
# RUN: not r0-mc -filetype=obj --defsym PAST=1 %s -o %t.bad.o 2>&1 \
# RUN:   | FileCheck --check-prefix=PAST --implicit-check-not=error: %s

back:
  addi r1, r1, highest
# CHECK: addi r1, r1, 32767
# PAST: error: immediate 32768 is out of range: expected -32768 to 32767
  load r1, lowest(r1)
# CHECK: load r1, -32768(r1)
# PAST: error: immediate -32769 is out of range
  ori r1, r1, mask
# CHECK: ori r1, r1, 65535
# PAST: error: immediate 65536 is out of range: expected 0 to 65535
  beq r1, r2, ahead
# CHECK: beq r1, r2, 0x20008 <ahead>
# PAST: error: branch offset 131072 is out of range
  .zero 131056 + 4 * PAST
  bne r1, r2, back
# CHECK: bne r1, r2, 0x0 <back>
# PAST: error: branch offset -131076 is out of range
  nop
ahead:
  ret

highest = 32767 + PAST
lowest = -32768 - PAST
mask = 65535 + PAST
