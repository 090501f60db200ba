// What can end a wait early. A copy of 2 KiB must outlast 100 cycles.

	.macro	start_copy
	sreq	(r1), r2, r3, r4, 0
	.endm

	li	r1, RAM
	store	r0, (r1)
	store	r0, 4(r1)
	li	r2, RAM + 2048
	li	r3, ones
	li	r4, 2048

	// Each reply raises its line.
	expect_word R0_LINES_PENDING, 0
	start_copy
	spoll	r5, (r1)
	expect	r5, 1
	swait	r5, (r1)
	expect	r5, 2048
	expect_word R0_LINES_PENDING, 1<<R0_REPLY

	// With `yield`, a wait that would stall goes to ivec, and one that would not
	// completes. So does one with interrupts off.
	set_control yield, 1
	.macro	yields instruction:vararg
	set_control ivec, .Lhandler\@
	start_copy
	li	r5, 5
.Lwait\@:
	\instruction
	call	fail
.Lhandler\@:
	expect_trap WAIT, RAM, .Lwait\@
	expect	r5, 5
	swait	r5, (r1)
	expect	r5, 2048
	set_control ivec, unexpected
	leave_handler
	\instruction
	.endm
	yields	swait r5, (r1)
	yields	sclear (r1)
	wrctl	r0, yield

	// An interrupt takes the place of a stalled wait, which then starts again.
	set_control ivec, 2f
	set_word R0_LINES_ENABLED, 1<<R0_TIMER
	li	r6, 0
	start_copy
	set_word R0_TIMER_PERIOD, 60
1:	swait	r5, (r1)
	expect	r5, 2048
	expect	r6, 1
	jump	pass
2:	set_word R0_TIMER_PERIOD, 0
	expect_trap INTERRUPT, 0, 1b
	addi	r6, r6, 1
	rett

ones:	.fill	2048, 1, 1
