// jump, call and jalr, and the two ends of a branch's reach.

	li	r1, 0
	li	ra, 5
	jump	2f
	addi	r1, r1, 100
1:	addi	r1, r1, 1
	jump	3f
2:	addi	r1, r1, 2
	jump	1b
	addi	r1, r1, 100
3:	expect	r1, 3
	expect	ra, 5

	call	1f
after_call:
	jump	fail
1:	expect	ra, after_call

	// The target is what the register held before it took the link.
	.irp	offset, 0, 4, -4, 1, 32767, -32768
	li	r1, 2f - \offset
	jalr	r1, \offset(r1)
1:	call	fail
2:	expect	r1, 1b
	.endr

	li	r1, 1f
	jalr	r0, (r1)
	call	fail
1:	or	r1, r0, r0
	expect	r1, 0

	// A target that has only just been loaded.
	set_word RAM, 1f
	load	r1, (r7)
	jumpr	r1
	call	fail

	// Nothing behind a jump may take effect.
1:	set_word RAM, 1
	jump	1f
	store	r0, (r7)
	trap	0
1:	beq	r0, r0, 1f
	.word	0
	store	r0, (r7)
1:	expect_word RAM, 1

	// Code that a program has written runs once a jump leads to it.
	li	r1, RAM
	li	r2, template
	.irp	step, 0, 4
	li	r3, 0
	load	r4, 8(r2)
	store	r4, 4(r1)
	load	r4, \step(r2)
	store	r4, (r1)
	callr	r1
	expect	r3, 1+\step
	.endr
	jump	1f
template:
	addi	r3, r3, 1
	addi	r3, r3, 5
	ret

back:	jump	2f
1:	beq	r0, r0, far
	.space	4 * 32766
far:	beq	r0, r0, back
	call	fail
2:
