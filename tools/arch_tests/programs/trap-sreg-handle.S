// Bad handles, and a kind that has no engine. Kind 63 must have none.

	.macro	refuses handle
	li	r1, \handle
	faults	BAD_HANDLE, \handle, sreq (r1), r3, r3, r0, 0
	faults	BAD_HANDLE, \handle, sreq (r1), r3, r3, r0, 63
	faults	BAD_HANDLE, \handle, swait r2, (r1)
	faults	BAD_HANDLE, \handle, spoll r2, (r1)
	faults	BAD_HANDLE, \handle, sclear (r1)
	.endm

	addi	ssp, ssp, 16
	li	r2, 5
	li	r3, RAM + 64
	refuses	R0_SREGS_START+4
	refuses	RAM+2
	refuses	test
	refuses	NOWHERE
	refuses	R0_LINES_PENDING
	expect	r2, 5

	set_word RAM, 0
	set_word RAM+4, 0
	li	r1, RAM
	faults	NO_ENGINE, 63, sreq (r1), r3, r3, r0, 63
	expect_word RAM, 0

	// The first slot that there is not.
	rdctl	r1, slots
	slli	r1, r1, 3
	li	r3, R0_SREGS_START
	add	r1, r1, r3
	addi	ssp, r1, 8
	set_control fvec, 1f
	spoll	r2, (r1)
	call	fail
1:	expect_control cause, BAD_HANDLE
	rdctl	r2, addr
	sub	r2, r2, r1
	expect	r2, 0
