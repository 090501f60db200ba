# RUN: %link %s -o %t
	.include "program.inc"
	li r2, buffer
	addi r3, r2, 8
	mov r4, 10000
1:	load r5, (r2)
	movem (r3), (r2)
	storeb r5, 16(r2)
	storeh r5, 18(r2)
	subi r4, r4, 1
	bne r4, r0, 1b
	rdcycle r5, r6
	expect r5, 60004
	expect r6, 0
	mov r1, 0x12a
	hostcall 0

## The status is the low byte. The host call that exits is counted.
# RUN: %status 42 r0-sim --stats=%t.json %t | count 0
# RUN: %python -m json.tool %t.json | FileCheck %s
# CHECK:      "instructions": 60011,
# CHECK-NEXT: "cycles": 60011,
# CHECK-NEXT: "loads": 20000,
# CHECK-NEXT: "stores": 30000,

## The limit is exact, and the totals are still written.
# RUN: %status 42 r0-sim --max-cycles=60011 %t
# RUN: %status 124 r0-sim --max-cycles=60010 --stats=- %t | FileCheck --check-prefix=LIMIT %s
# LIMIT:      r0-sim: stopped at --max-cycles=60010
# LIMIT-NEXT: #0 {{.*}} in _start at {{.*}}counts.s:16
# LIMIT:      "cycles": 60010,

## So it is between two instructions that share a handler.
# RUN: %status 124 r0-sim --max-cycles=603 --stats=- %t | FileCheck --check-prefix=PAIR %s
# PAIR: counts.s:11
# PAIR: "cycles": 603,
