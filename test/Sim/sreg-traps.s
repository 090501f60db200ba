# The misuses of SRegs, and of buffers in flight.

# RUN: split-file --leading-lines %s %t
# RUN: %link %t/above.s -o %t/a && %trap %t/a | FileCheck %t/above.s
# RUN: %link %t/poll.s -o %t/a && %trap %t/a | FileCheck %t/poll.s
# RUN: %link %t/clear.s -o %t/a && %trap %t/a | FileCheck %t/clear.s
# RUN: %link %t/request.s -o %t/a && %trap %t/a | FileCheck %t/request.s
# RUN: %link %t/odd.s -o %t/a && %trap %t/a | FileCheck %t/odd.s
# RUN: %link %t/null.s -o %t/a && %trap %t/a | FileCheck %t/null.s
# RUN: %link %t/pending.s -o %t/a && %trap %t/a | FileCheck %t/pending.s
# RUN: %link %t/value.s -o %t/a && %trap --sregs=0 %t/a | FileCheck %t/value.s
# RUN: %link %t/exhausted.s -o %t/a && %trap %t/a | FileCheck %t/exhausted.s
# RUN: %link %t/store.s -o %t/a && %trap %t/a | FileCheck %t/store.s
# RUN: %link %t/source.s -o %t/a && %trap %t/a | FileCheck %t/source.s
# RUN: %link %t/destination.s -o %t/a && %trap %t/a | FileCheck %t/destination.s
# RUN: %link %t/host.s -o %t/a && %trap %t/a | FileCheck %t/host.s
# RUN: %link %t/shared.s -o %t/a && %trap %t/a | FileCheck %t/shared.s
# RUN: %link %t/chained.s -o %t/a && %trap %t/a | FileCheck %t/chained.s
# RUN: %link %t/itself.s -o %t/a && %trap %t/a | FileCheck %t/itself.s
# RUN: %link %t/code.s -o %t/a && %trap %t/a | FileCheck %t/code.s
# RUN: %link %t/long.s -o %t/a && %trap %t/a | FileCheck %t/long.s
# RUN: %link %t/kind.s -o %t/a && %trap %t/a | FileCheck %t/kind.s
# RUN: %link %t/garbage.s -o %t/a && %trap %t/a | FileCheck %t/garbage.s

#--- above.s
	.include "program.inc"
	addi ssp, ssp, 8
	swait r1, (ssp)
# CHECK:      r0-sim: trap: SReg 1 is not allocated: the depth at ssp is 1{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}above.s:[[#@LINE-2]]

#--- poll.s
	.include "program.inc"
	spoll r1, (ssp)
# CHECK:      r0-sim: trap: SReg 0 is not allocated: the depth at ssp is 0{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}poll.s:[[#@LINE-2]]

#--- clear.s
	.include "program.inc"
	sclear 8(ssp)
# CHECK:      r0-sim: trap: SReg 1 is not allocated: the depth at ssp is 0{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}clear.s:[[#@LINE-2]]

#--- request.s
	.include "program.inc"
	sreq (ssp), r0, r0, r0, 0
# CHECK:      r0-sim: trap: SReg 0 is not allocated: the depth at ssp is 0{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}request.s:[[#@LINE-2]]

#--- odd.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	swait r1, 4(r9)
# CHECK:      r0-sim: trap: bad SReg handle: 0xf0000004 is misaligned{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}odd.s:[[#@LINE-2]]

#--- null.s
	.include "program.inc"
	swait r1, (r0)
# CHECK:      r0-sim: trap: bad SReg handle: store to a null pointer, at address 0x00000000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}null.s:[[#@LINE-2]]

#--- pending.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 8, 0, 8
	mov ssp, r9
# CHECK:      r0-sim: trap: ssp was lowered over SReg 0, which is not zero: pending 1, value 0{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}pending.s:[[#@LINE-2]]

#--- value.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 8, 0, 8
1:	spoll r1, (r9)
	bne r1, r0, 1b
	subi ssp, ssp, 8
# CHECK:      r0-sim: trap: ssp was lowered over SReg 0, which is not zero: pending 0, value 36{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}value.s:[[#@LINE-2]]

#--- exhausted.s
	.include "program.inc"
1:	addi ssp, ssp, 8
	spoll r1, -8(ssp)
# CHECK:      r0-sim: trap: SReg overflow area exhausted (see --sreg-overflow): SReg 262160 is past 16 registers and 262144 slots{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}exhausted.s:[[#@LINE-2]]
	jump 1b

#--- store.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	store r0, (r9)
# CHECK:      r0-sim: trap: store to the SReg stack at 0xf0000000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}store.s:[[#@LINE-2]]

#--- source.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 16, 1, 7
	storeb r0, -1(r11)
	store r0, 7(r11)
	load r1, (r10)
	storeh r0, -1(r11)
# CHECK:      r0-sim: trap: store to 0x00011001, in the source of a request in flight{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}source.s:[[#@LINE-2]]

#--- destination.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 16, 0, 7
	storeb r0, 7(r10)
	storeb r0, 6(r10)
# CHECK:      r0-sim: trap: store to 0x00011016, in the destination of a request in flight{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}destination.s:[[#@LINE-2]]

#--- host.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 16, 0, 8
	mov r1, r10
	hostcall 4
# CHECK:      r0-sim: trap: host call 4: store to 0x00011010, in the destination of a request in flight{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}host.s:[[#@LINE-2]]

#--- shared.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 16, 0, 8
	copy r9, 24, 0, 8
	li r1, buffer + 31
	li r2, buffer
	li r3, 2
	sreq (r9), r1, r2, r3, 0
# CHECK:      r0-sim: trap: copy request: its destination at 0x0001101f overlaps the destination at 0x00011018, which is in flight{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}shared.s:[[#@LINE-2]]

#--- chained.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 16, 0, 8
	li r1, buffer + 32
	li r2, buffer + 16
	li r3, 8
	sreq (r9), r1, r2, r3, 0
# CHECK:      r0-sim: trap: copy request: its source at 0x00011010 overlaps the destination at 0x00011010, which is in flight{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}chained.s:[[#@LINE-2]]

#--- itself.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	li r1, buffer + 4
	li r2, buffer
	li r3, 8
	sreq (r9), r1, r2, r3, 0
# CHECK:      r0-sim: trap: copy request: its destination at 0x00011004 overlaps the source at 0x00011000, which is in flight{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}itself.s:[[#@LINE-2]]

#--- code.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	li r1, _start
	li r2, buffer
	li r3, 4
	sreq (r9), r1, r2, r3, 0
# CHECK:      r0-sim: trap: copy request: cannot write 4 bytes at 0x00010000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}code.s:[[#@LINE-2]]

#--- long.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	li r1, buffer
	li r2, buffer
	li r3, -1
	sreq (r9), r1, r2, r3, 0
# CHECK:      r0-sim: trap: copy request: cannot read 4294967295 bytes at 0x00011000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}long.s:[[#@LINE-2]]

#--- kind.s
	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	sreq (r9), r0, r0, r0, 63
# CHECK:      r0-sim: trap: no device of kind 63 is attached (see --device){{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}kind.s:[[#@LINE-2]]

#--- garbage.s
	.include "program.inc"
	li r9, buffer
	swait r1, (r9)
# CHECK:      r0-sim: trap: the wait would never end: the reply word at 0x00011000 did not start as zero, or was overwritten{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}garbage.s:[[#@LINE-2]]
