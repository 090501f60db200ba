// `trap`, and what all faults have in common.

	.irp	reason, 0, 1, 0x8000, 0xFFFF
	faults	TRAP_INSTRUCTION, \reason, trap \reason
	.endr

	// All before the fault is complete, and nothing after it has begun.
	set_word RAM, 0
	set_word RAM+4, 0
	set_control fvec, 2f
	li	r1, RAM
	li	r3, 0
	li	r2, 9
	store	r2, (r1)
1:	trap	7
	store	r2, 4(r1)
	addi	r3, r3, 1
	wrctl	r2, scratch
	call	fail
2:	expect_trap TRAP_INSTRUCTION, 7, 1b
	expect_word RAM, 9
	expect_word RAM+4, 0
	expect	r3, 0
	expect_control scratch, 0
	leave_handler

	// The older of two faults wins, though a pipeline finds the other first.
	set_control fvec, 2f
	li	r1, NOWHERE
1:	load	r2, (r1)
	.word	0
2:	expect_trap BAD_LOAD, NOWHERE, 1b
	leave_handler

	// A fault with interrupts off returns to that state.
	set_control fvec, 2f
	wrctl	r0, ie
	trap	0
	expect_control ie, 0
	expect_control status, 0
	jump	pass
2:	expect_control status, R0_STATUS_HANDLING
	rdctl	r1, epc
	addi	r1, r1, 4
	wrctl	r1, epc
	rett
