## A symbol means the same whether it is defined before or after its use.

# DEFINE: %{build} = r0-mc -filetype=obj -o %t.o && ld.lld -Ttext=0x10000 -e 0x10000 %t.o -o %t
# DEFINE: %{check} = r0-objdump -d -s -j .text -j .data --no-show-raw-insn --no-print-imm-hex %t | FileCheck %s
# RUN: r0-mc --defsym BEFORE=1 %s | %{build} && %{check}
# RUN: r0-mc --defsym BEFORE=0 %s | %{build} && %{check}
# RUN: r0-mc --defsym BEFORE=1 %s -filetype=obj -o %t.o && ld.lld -Ttext=0x10000 -e 0x10000 %t.o -o %t.before
# RUN: r0-mc --defsym BEFORE=0 %s -filetype=obj -o %t.o && ld.lld -Ttext=0x10000 -e 0x10000 %t.o -o %t
# RUN: %{check}
# RUN: llvm-objcopy -O binary %t && llvm-objcopy -O binary %t.before && cmp %t %t.before

.macro define
  .equ MONITOR, 0x20000
  .equ WIDE, 0x1234fffc
  COUNT = 31
.endm
.if BEFORE
  define
.endif

.data
.half %hi(WIDE), %lo(WIDE), %hi(label + 0x8000), %lo(label + 0x8000)
.word %lo(WIDE), %hi(WIDE) + 1
# CHECK: 3512fcff 02000080 fcffffff 36120000

.text
label:
  jump MONITOR                   # CHECK:      jump 0x20000
  call MONITOR + 8               # CHECK-NEXT: call 0x20008
  beq r1, r2, (4 + MONITOR)      # CHECK-NEXT: beq r1, r2, 0x20004
  bgt r1, r2, -(-MONITOR)        # CHECK-NEXT: blt r2, r1, 0x20000
  jump "MONITOR"                 # CHECK-NEXT: jump 0x20000
## Without a symbol, it is a distance.
  jump 4 * 2                     # CHECK-NEXT: jump 0x1001c
  jump . + COUNT + 1             # CHECK-NEXT: jump 0x10038
  slli r1, r2, COUNT             # CHECK-NEXT: slli r1, r2, 31
  srai r1, r2, COUNT - 30        # CHECK-NEXT: srai r1, r2, 1
  sreq (r1), r2, r3, r4, COUNT*2 # CHECK-NEXT: sreq (r1), r2, r3, r4, 62
  trap COUNT                     # CHECK-NEXT: trap 31
  mov r1, -COUNT                 # CHECK-NEXT: mov r1, -31
  load r1, COUNT + 1(r2)         # CHECK-NEXT: load r1, 32(r2)
  lui r1, %hi(WIDE)              # CHECK-NEXT: lui r1, 4661
  store r1, %lo(WIDE)(r2)        # CHECK-NEXT: store r1, -4(r2)
  ori r1, r2, %hi(WIDE)          # CHECK-NEXT: ori r1, r2, 4661
  subi r1, r2, %lo(WIDE)         # CHECK-NEXT: subi r1, r2, -4
  srli r1, r2, %hi(MONITOR)      # CHECK-NEXT: srli r1, r2, 2
  li r1, %lo(WIDE)               # CHECK-NEXT: mov r1, -4
  .nops COUNT - 23               # CHECK-NEXT: nop
                                 # CHECK-NEXT: nop
  ret                            # CHECK-NEXT: ret

.if !BEFORE
  define
.endif
