# RUN: %link %s -o %t
# RUN: r0-sim --trace=- %t 2>&1 | FileCheck --match-full-lines %s
	.include "program.inc"
	mov r1, 21
	call twice
	store r1, -4(sp)
	exit

	.type twice, @function
twice:
	add r1, r1, r1
	ret

# CHECK:      _start:
# CHECK-NEXT: 0 0x00010000 mov r1, 21 r1=0x00000015
# CHECK-NEXT: 1 0x00010004 call 0x10014 r31=0x00010008
# CHECK-NEXT: twice:
# CHECK-NEXT: 2 0x00010014 add r1, r1, r1 r1=0x0000002a
# CHECK-NEXT: 3 0x00010018 ret
# CHECK-NEXT: _start:
# CHECK-NEXT: 4 0x00010008 store r1, -4(sp)
# CHECK-NEXT: 5 0x0001000c mov r1, 0 r1=0x00000000
# CHECK-NEXT: 6 0x00010010 hostcall 0
