// sreq, swait, spoll and sclear with the copy engine, on each kind of slot.

#define BUFFER RAM+64

	li	r1, RAM + 8
	store	r0, (r1)
	store	r0, 4(r1)
	call	exercise

	// The first and last registers, and the ends of the overflow area.
	.macro	exercise_slot count, less
	rdctl	r1, \count
	subi	r1, r1, \less
	call	exercise_slot
	.endm
	li	r1, 0
	call	exercise_slot
	exercise_slot sregs, 1
	exercise_slot sregs, 0
	exercise_slot slots, 1

	// Each operand of a request may have been computed, or loaded, just before.
	.macro	request_with late, producer:vararg
	li	r1, RAM + 8
	li	r2, BUFFER
	li	r3, bytes
	li	r4, 4
	store	r0, (r2)
	li	r6, RAM
	store	\late, (r6)
	mov	r5, \late
	li	\late, 0
	\producer
	sreq	(r1), r2, r3, r4, 0
	swait	r5, (r1)
	expect	r5, 0x280
	expect_word BUFFER, 0x02FFFF80
	.endm
	.irp	late, r1, r2, r3, r4
	request_with \late, mov \late, r5
	request_with \late, load \late, (r6)
	.endr

	// A reply word is the count and then the sum, and sclear zeroes any.
	li	r1, RAM + 8
	li	r2, BUFFER
	li	r3, bytes
	li	r4, 4
	sreq	(r1), r2, r3, r4, 0
1:	load	r5, (r1)
	bne	r5, r0, 1b
	expect_word RAM+12, 0x280
	set_word RAM+8, 9
	sclear	(r1)
	expect_word RAM+8, 0
	expect_word RAM+12, 0
	jump	pass

exercise_slot:
	rdctl	r2, slots
	bltu	r1, r2, 1f
	ret
1:	slli	r1, r1, 3
	li	r2, R0_SREGS_START
	add	r1, r1, r2
	rdctl	r2, granule
	slli	r2, r2, 3
	add	ssp, r1, r2

// r1 is the handle of a slot that is zero, and is left so.
exercise:
	.macro	copy to, from, size
	li	r2, BUFFER + \to
	li	r3, bytes + \from
	li	r4, \size
	sreq	(r1), r2, r3, r4, 0
	.endm

	.macro	wipe
	.irp	offset, 0, 4, 8
	set_word BUFFER+\offset, 0
	.endr
	.endm

	spoll	r5, (r1)
	expect	r5, 0
	swait	r5, (r1)
	expect	r5, 0

	wipe
	copy	0, 0, 8
	swait	r5, (r1)
	load	r6, 4(r2)
	expect	r5, 0x28A
	expect	r6, 0x04030201
	expect_word BUFFER, 0x02FFFF80
	expect_word BUFFER+8, 0
	swait	r5, (r1)
	expect	r5, 0

	// Any alignment and size. Replies add up, and a poll does not take them.
	wipe
	copy	1, 2, 2
	copy	4, 0, 5
	copy	11, 7, 0
	addi	r6, r1, 32767
1:	spoll	r5, -32767(r6)
	bne	r5, r0, 1b
	swait	r5, -32767(r6)
	expect	r5, 0x101+0x281
	expect_word BUFFER, 0x0002FF00
	expect_word BUFFER+4, 0x02FFFF80
	expect_word BUFFER+8, 1

	// A copy onto itself is a sum.
	li	r2, BUFFER
	li	r4, 4
	sreq	(r1), r2, r2, r4, 0
	swait	r5, (r1)
	expect	r5, 0x101

	wipe
	copy	0, 4, 4
	sclear	-32767(r6)
	expect_word BUFFER, 0x04030201
	swait	r5, (r1)
	expect	r5, 0

	// More requests than a queue is likely to hold.
	li	r2, BUFFER
	li	r3, bytes
	li	r4, 8
	li	r6, BUFFER + 40 * 8
1:	sreq	(r1), r2, r3, r4, 0
	addi	r2, r2, 8
	bne	r2, r6, 1b
	swait	r5, (r1)
	expect	r5, 40*0x28A
	expect_word BUFFER+316, 0x04030201
	ret

bytes:	.byte	0x80, 0xFF, 0xFF, 2, 1, 2, 3, 4
