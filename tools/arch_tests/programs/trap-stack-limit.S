// Whatever writes sp is checked against splimit, as an unsigned number.

	li	sp, 0x80000008
	set_control splimit, 0x80000000
	subi	sp, sp, 8
	faults	STACK_LIMIT, 0x7FFFFFFF, subi sp, sp, 1
	faults	STACK_LIMIT, 0, mov sp, r0
	set_word RAM, 12
	li	r1, RAM
	faults	STACK_LIMIT, 12, load sp, (r1)
	faults	STACK_LIMIT, 0, rdctl sp, scratch
	li	r2, 5
	faults	STACK_LIMIT, 0, rdcycle r2, sp
	expect	r2, 5
	expect	sp, 0x80000000

	// The jump is not taken.
	set_control splimit, 0xF0000000
	set_control fvec, 2f
	li	r1, fail
1:	jalr	sp, (r1)
2:	expect_trap STACK_LIMIT, 1b+4, 1b
	leave_handler

	// An sp that is below a new limit may still be read.
	mov	r1, sp
	expect	r1, 0x80000000
