// rdctl, swapctl and rett.

	.macro	check name, at_reset, writable
	rdctl	r1, \name
	expect	r1, \at_reset
	li	r2, -1
	swapctl	r3, r2, \name
	li	r2, 0x5A5A5A5A
	swapctl	r2, r2, \name
	swapctl	r4, r1, \name
	expect	r3, \at_reset
	expect	r2, \writable
	expect	r4, 0x5A5A5A5A&\writable
	.endm

	wrctl	r0, fvec
	check	fvec, 0, 0xFFFFFFFC
	set_control fvec, unexpected
	check	ie, 1, 1
	check	status, 0, 7
	check	ivec, 0, 0xFFFFFFFC
	check	epc, 0, 0xFFFFFFFC
	check	sbase, R0_SREGS_START, 0xFFFFFFFF
	check	yield, 0, 1
	.irp	name, cause, addr, scratch, tp, splimit, slimit
	check	\name, 0, 0xFFFFFFFF
	.endr

	.irp	name, sregs, slots, granule
	rdctl	r1, \name
	not	r2, r1
	wrctl	r2, \name
	rdctl	r2, \name
	sub	r2, r2, r1
	expect	r2, 0
	.endr

	.irp	old, 0, 1, 2, 3, 4, 5, 6, 7
	set_control ie, ~\old>>1&1
	set_control status, \old
	set_control epc, 1f
	rett
	call	fail
1:	expect_control ie, \old>>1&1
	expect_control status, \old>>2
	.endr
