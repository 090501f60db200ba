	set_word RAM, 0x80FF7F01
	set_word RAM+4, 1
	set_word RAM+8, 2
	set_word RAM+12, 3
	li	r1, RAM
	li	r2, RAM + 4
	li	r3, RAM + 8
	movem	(r2), (r1)
	movem	(r3), (r2)
	load	r4, (r3)
	expect	r4, 0x80FF7F01
	expect_word RAM+12, 3
	expect	r1, RAM
	expect	r2, RAM+4
	movem	(r1), (r1)
	expect_word RAM, 0x80FF7F01

	// From a device, and to one.
	li	r4, R0_LINES_ENABLED
	movem	(r4), (r1)
	store	r0, (r2)
	movem	(r2), (r4)
	store	r0, (r4)
	expect_word RAM+4, 0x80FF7F01

	// The load's fault comes before the store's.
	li	r4, RAM + 2
	li	r5, NOWHERE
	store	r0, (r2)
	faults	MISALIGNED_LOAD, RAM+2, movem (r2), (r4)
	faults	BAD_LOAD, NOWHERE, movem (r2), (r5)
	faults	MISALIGNED_STORE, RAM+2, movem (r4), (r1)
	faults	BAD_STORE, NOWHERE, movem (r5), (r1)
	faults	BAD_LOAD, NOWHERE, movem (r4), (r5)
	faults	MISALIGNED_LOAD, RAM+2, movem (r5), (r4)
	expect_word RAM, 0x80FF7F01
	expect_word RAM+4, 0
