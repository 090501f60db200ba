// Interrupts, wfi, and loads that have effects.

#define LINE 8

	.macro	raise
	set_word R0_LINES_RAISE, 1<<LINE
	.endm

	// Long enough for a raised line to reach any pipeline.
	.macro	settle
	.rept	20
	nop
	.endr
	.endm

	// None is taken without a vector, with ie off, or on a masked line.
	set_word R0_LINES_ENABLED, 1<<LINE
	raise
	settle
	wrctl	r0, ie
	set_control ivec, unexpected
	settle
	set_word R0_LINES_ENABLED, 0
	settle
	set_control ie, 1
	settle

	// A window of one instruction is enough, whatever that instruction is.
	wrctl	r0, ie
	set_word R0_LINES_ENABLED, 1<<LINE
	set_word RAM, 3
	li	r1, RAM
	li	r3, R0_LINES_CLAIM
	.macro	interrupts instruction:vararg
	li	r2, 5
	set_control ivec, .Lhandler\@
	settle
	set_control ie, 1
.Lnext\@:
	\instruction
	wrctl	r0, ie
	call	fail
.Lhandler\@:
	expect_trap INTERRUPT, 0, .Lnext\@
	expect	r2, 5
	wrctl	r0, status
	.endm
	interrupts addi r2, r2, 1
	interrupts load r2, (r1)
	interrupts load r2, (r3)
	interrupts store r2, (r1)
	interrupts jalr r2, (r1)
	interrupts trap 0
	interrupts wrctl r0, ie
#if HAS_DIVIDE
	interrupts div r2, r1, r2
#endif
	expect_word RAM, 3

	// A handler that lets interrupts in can be interrupted.
	set_control ivec, 1f
	set_control status, R0_STATUS_HANDLING
	set_control ie, 1
	call	fail
1:	expect_control status, 7
	wrctl	r0, status

	// wfi goes on at once if a line is pending, though ie is off. A load behind a
	// jump or a fault claims nothing, and one that completes claims one line.
	wfi
	set_word R0_LINES_ENABLED, 3<<LINE
	set_word R0_LINES_RAISE, 2<<LINE
	jump	1f
	load	r2, (r3)
1:	set_control fvec, 1f
	trap	0
	load	r2, (r3)
1:	wrctl	r0, status
	expect_word R0_LINES_CLAIM, LINE
	expect_word R0_LINES_CLAIM, LINE+1
	expect_word R0_LINES_CLAIM, 32

	// wfi sleeps until the timer. With ie on, epc is the instruction after it.
	set_word R0_LINES_ENABLED, 1<<R0_TIMER
	set_word R0_TIMER_PERIOD, 2000
	settle
	wfi
	expect_word R0_LINES_CLAIM, R0_TIMER
	settle
	set_control ivec, 2f
	set_control ie, 1
	wfi
1:	call	fail
2:	expect_trap INTERRUPT, 0, 1b
	expect_word R0_LINES_CLAIM, R0_TIMER

	// A loop gives the same sum, wherever the interrupts fall.
	set_control ivec, 3f
	set_word R0_TIMER_PERIOD, 211
	li	r2, 2000
	li	r4, 0
	li	r5, 0
	store	r0, (r1)
	leave_handler
1:	load	r6, (r1)
	add	r6, r6, r2
	store	r6, (r1)
	subi	r2, r2, 1
	bne	r2, r0, 1b
	expect_word RAM, 2001000
	bne	r4, r0, pass
	call	fail
3:	load	r5, (r3)
	addi	r4, r4, 1
	rett
