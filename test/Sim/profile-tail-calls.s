# Each call in a chain of tail calls includes the rest of the chain. A cycle
# counts once, from its first trip.

# RUN: %link %s -o %t
# RUN: r0-sim --callgrind=%t.out %t
# RUN: grep -A1 ^calls= %t.out | FileCheck %s

	.include "program.inc"
	mov r1, 3
	call a
# CHECK:      calls=1
# CHECK-NEXT: [[#@LINE-2]] 14 14 0 0
	exit

	.type a, @function
a:	jump b
# CHECK:      calls=1
# CHECK-NEXT: [[#@LINE-2]] 13 13 0 0

	.type b, @function
b:	jump c
# CHECK:      calls=3
# CHECK-NEXT: [[#@LINE-2]] 12 12 0 0

	.type c, @function
c:	subi r1, r1, 1
	beq r1, r0, 1f
	jump b
# CHECK:      calls=2
# CHECK-NEXT: [[#@LINE-2]] 9 9 0 0
1:	nop
	ret
