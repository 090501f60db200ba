# Every trap names its cause, address, function and line, and exits with 134.
#
# Each program runs its fault's line first where it is harmless, if it can, so
# that the fault meets the fast path.

# RUN: split-file --leading-lines %s %t
# RUN: %link %t/zeros.s -o %t/a && %trap %t/a | FileCheck %t/zeros.s
# RUN: %link %t/spare.s -o %t/a && %trap %t/a | FileCheck %t/spare.s
# RUN: %link %t/data.s -o %t/a && %trap %t/a | FileCheck %t/data.s
# RUN: %link %t/wrap.s -o %t/a && %trap %t/a | FileCheck %t/wrap.s
# RUN: %link %t/null.s -o %t/a && %trap %t/a | FileCheck %t/null.s
# RUN: %link %t/unmapped.s -o %t/a && %trap %t/a | FileCheck %t/unmapped.s
# RUN: %link %t/word.s -o %t/a && %trap %t/a | FileCheck %t/word.s
# RUN: %link %t/half.s -o %t/a && %trap %t/a | FileCheck %t/half.s
# RUN: %link %t/code.s -o %t/a && %trap %t/a | FileCheck %t/code.s
# RUN: %link %t/constant.s -o %t/a && %trap %t/a | FileCheck %t/constant.s
# RUN: %link %t/sreg.s -o %t/a && %trap %t/a | FileCheck %t/sreg.s
# RUN: %link %t/div.s -o %t/a && %trap %t/a | FileCheck %t/div.s
# RUN: %link %t/divu.s -o %t/a && %trap %t/a | FileCheck %t/divu.s
# RUN: %link %t/rem.s -o %t/a && %trap %t/a | FileCheck %t/rem.s
# RUN: %link %t/remu.s -o %t/a && %trap %t/a | FileCheck %t/remu.s
# RUN: %link %t/jump.s -o %t/a && %trap %t/a | FileCheck %t/jump.s
# RUN: %link %t/stack.s -o %t/a && %trap %t/a | FileCheck %t/stack.s
# RUN: %link %t/small.s -o %t/a && %trap --stack-size=64K %t/a | FileCheck %t/small.s
# RUN: %link %t/heap.s -o %t/a && %trap %t/a | FileCheck %t/heap.s
# RUN: %link %t/builtin.s -o %t/a && %trap %t/a | FileCheck %t/builtin.s
# RUN: %link %t/user.s -o %t/a && %trap %t/a | FileCheck %t/user.s

#--- zeros.s
	.include "program.inc"
	.word 0
# CHECK:      r0-sim: trap: illegal instruction 0x00000000
# CHECK-NEXT: #0 0x00010000 in _start

#--- spare.s
## `add`, with a bit set in a field that it does not use.
	.include "program.inc"
	.word 0x04000040
# CHECK: r0-sim: trap: illegal instruction 0x04000040

#--- data.s
	.include "program.inc"
	call buffer
	nop
# CHECK:      r0-sim: trap: execution reached 0x00011000, which is not code
# CHECK-NEXT: #0 0x00011000 in ??{{$}}
# CHECK-NEXT: #1 0x00010000 in _start at {{.*}}data.s:[[#@LINE-4]]

#--- wrap.s
## `jump` back past address 0.
	.include "program.inc"
	.word 0x16000000
# CHECK: r0-sim: trap: execution reached 0xf8010000, which is not code

#--- null.s
	.include "program.inc"
	li r2, buffer
1:	load r1, 8(r2)
# CHECK:      r0-sim: trap: load from a null pointer, at address 0x00000008{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}null.s:[[#@LINE-2]]
	li r2, 0
	jump 1b

#--- unmapped.s
	.include "program.inc"
	li r2, buffer
1:	storeb r1, (r2)
# CHECK:      r0-sim: trap: store to unmapped address 0x70000000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}unmapped.s:[[#@LINE-2]]
	li r2, 0x70000000
	jump 1b

#--- word.s
	.include "program.inc"
	li r2, buffer
1:	load r1, (r2)
# CHECK:      r0-sim: trap: misaligned 4-byte load from 0xdffffff2{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}word.s:[[#@LINE-2]]
	li r2, 0xdffffff2
	jump 1b

#--- half.s
	.include "program.inc"
	li r2, buffer
1:	storeh r1, (r2)
# CHECK:      r0-sim: trap: misaligned 2-byte store to 0xdffffff1{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}half.s:[[#@LINE-2]]
	li r2, 0xdffffff1
	jump 1b

#--- code.s
	.include "program.inc"
	li r2, buffer
1:	store r1, (r2)
# CHECK:      r0-sim: trap: store to code at 0x00010000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}code.s:[[#@LINE-2]]
	li r2, _start
	jump 1b

#--- constant.s
	.include "program.inc"
	li r2, 1f
	movem (r2), (r2)
# CHECK:      r0-sim: trap: store to read-only data at 0x00011000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}constant.s:[[#@LINE-2]]
	.section .rodata
1:	.word 1

#--- sreg.s
	.include "program.inc"
	li r2, buffer
1:	load r1, (r2)
# CHECK:      r0-sim: trap: load from the SReg stack at 0xf0000000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}sreg.s:[[#@LINE-2]]
	li r2, 0xf0000000
	jump 1b

#--- div.s
	.include "program.inc"
	li r2, 1
1:	div r1, r1, r2
# CHECK:      r0-sim: trap: division by zero{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}div.s:[[#@LINE-2]]
	li r2, 0
	jump 1b

#--- divu.s
	.include "program.inc"
	li r2, 1
1:	divu r0, r1, r2
# CHECK:      r0-sim: trap: division by zero{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}divu.s:[[#@LINE-2]]
	li r2, 0
	jump 1b

#--- rem.s
	.include "program.inc"
	li r2, 1
1:	rem r1, r1, r2
# CHECK:      r0-sim: trap: division by zero{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}rem.s:[[#@LINE-2]]
	li r2, 0
	jump 1b

#--- remu.s
	.include "program.inc"
	li r2, 1
1:	remu r1, r1, r2
# CHECK:      r0-sim: trap: division by zero{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}remu.s:[[#@LINE-2]]
	li r2, 0
	jump 1b

#--- jump.s
	.include "program.inc"
	li r2, 2f
1:	callr r2
# CHECK:      r0-sim: trap: misaligned jump to 0x0001000e{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}jump.s:[[#@LINE-2]]
2:	addi r2, r2, 2
	jump 1b

#--- stack.s
	.include "program.inc"
1:	subi sp, sp, 8
	store r0, (sp)
# CHECK:      r0-sim: trap: stack overflow (see --stack-size): store to 0xdf7ffff8{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}stack.s:[[#@LINE-2]]
	jump 1b

#--- small.s
	.include "program.inc"
1:	subi sp, sp, 8
	load r0, (sp)
# CHECK:      r0-sim: trap: stack overflow (see --stack-size): load from 0xdffefff8{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}small.s:[[#@LINE-2]]
	jump 1b

#--- heap.s
	.include "program.inc"
	mov r1, 4096
	hostcall 3
	mov r3, r1
1:	store r0, (r3)
# CHECK:      r0-sim: trap: store to unmapped address 0x00011000{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}heap.s:[[#@LINE-2]]
	mov r1, -4096
	hostcall 3
	jump 1b

#--- builtin.s
	.include "program.inc"
	trap 0
# CHECK:      r0-sim: trap: trap 0 (__builtin_trap){{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}builtin.s:[[#@LINE-2]]

#--- user.s
	.include "program.inc"
	trap 65535
# CHECK:      r0-sim: trap: trap 65535{{$}}
# CHECK-NEXT: #0 0x{{[0-9a-f]+}} in _start at {{.*}}user.s:[[#@LINE-2]]
