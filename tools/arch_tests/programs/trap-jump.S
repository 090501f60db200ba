// A misaligned jump is the jump's fault, and a bad fetch is the target's.

	li	r1, test
	li	r2, 5
	.irp	offset, 1, 2, 3
	faults	MISALIGNED_JUMP, test+\offset, jalr r2, \offset(r1)
	.endr
	expect	r2, 5

	.irp	target, NOWHERE, R0_LINES_PENDING, R0_SREGS_START
	set_control fvec, 2f
	li	r1, \target
	jalr	r2, (r1)
1:	call	fail
2:	expect_trap BAD_FETCH, \target, \target
	expect	r2, 1b
	leave_handler
	.endr
