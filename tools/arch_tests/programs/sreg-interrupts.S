// An interrupt falls in each cycle in turn, of some requests, polls and waits. None
// of them may be left half done, or done twice.

	set_word RAM, 0
	set_word RAM+4, 0
	set_word R0_LINES_ENABLED, 1<<R0_TIMER
	set_control ivec, handler
	li	r2, RAM + 64
	li	r3, byte
	li	r4, 1

	// The last slot is in the overflow area, if there is one.
	li	r1, RAM
	call	sweep
	rdctl	r1, slots
	beq	r1, r0, pass
	slli	r1, r1, 3
	add	ssp, ssp, r1
	subi	r1, ssp, 8
	call	sweep
	li	r1, R0_SREGS_START
	call	sweep
	jump	pass

sweep:
	li	r6, 80
1:	li	r5, R0_TIMER_PERIOD
	store	r6, (r5)
	sreq	(r1), r2, r3, r4, 0
	sreq	(r1), r2, r3, r0, 0
	spoll	r5, (r1)
	sltiu	r5, r5, 3
	expect	r5, 1
	swait	r5, (r1)
	expect	r5, 7
	spoll	r5, (r1)
	expect	r5, 0
	subi	r6, r6, 1
	bne	r6, r0, 1b
	ret

handler:
	wrctl	r1, scratch
	li	r1, R0_TIMER_PERIOD
	store	r0, (r1)
	rdctl	r1, scratch
	rett

byte:	.word	7
