# RUN: r0-mc -filetype=obj %s -o %t.o
# RUN: r0-objdump -d --no-show-raw-insn %t.o | FileCheck %s
# RUN: llvm-readelf -h -x .data %t.o | FileCheck --check-prefix=ELF %s
# RUN: r0-mc %s | r0-mc -filetype=obj | cmp - %t.o

.sreg_granule 4
# ELF: Flags: 0x401

## Code is padded with nops.
  ret
  .p2align 4
  trap 7
# CHECK:      0: ret
# CHECK-NEXT: 4: nop
# CHECK-NEXT: 8: nop
# CHECK-NEXT: c: nop
# CHECK-NEXT: 10: trap

.data
.half 0x0102, 0x0304; .word 0x05060708; .dword 0x1122334455667788
# ELF: 02010403 08070605 88776655 44332211
