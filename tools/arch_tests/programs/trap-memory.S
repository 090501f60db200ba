// Loads and stores that fault, and change nothing.

	set_word RAM, 1
	set_word RAM+4, 2
	li	r1, RAM
	li	r2, 0x55667788
	.irp	offset, 1, 2, 3
	faults	MISALIGNED_LOAD, RAM+\offset, load r2, \offset(r1)
	faults	MISALIGNED_STORE, RAM+\offset, store r2, \offset(r1)
	.endr
	.irp	offset, 1, 3
	faults	MISALIGNED_LOAD, RAM+\offset, loadh r2, \offset(r1)
	faults	MISALIGNED_LOAD, RAM+\offset, loadhu r2, \offset(r1)
	faults	MISALIGNED_STORE, RAM+\offset, storeh r2, \offset(r1)
	.endr
	expect_word RAM, 1
	expect_word RAM+4, 2

	.irp	address, NOWHERE, R0_SREGS_START, R0_SREGS_START+0x100
	li	r1, \address
	.irp	name, load, loadh, loadhu, loadb, loadbu
	faults	BAD_LOAD, \address, \name r2, (r1)
	.endr
	faults	BAD_LOAD, \address, load r0, (r1)
	.irp	name, store, storeh, storeb
	faults	BAD_STORE, \address, \name r2, (r1)
	.endr
	faults	MISALIGNED_LOAD, \address+2, load r2, 2(r1)
	faults	MISALIGNED_STORE, \address+2, store r2, 2(r1)
	.endr

	li	r1, test
	faults	BAD_STORE, test, store r2, (r1)

	// A built-in device takes only words.
	li	r1, R0_LINES_ENABLED
	faults	BAD_LOAD, R0_LINES_ENABLED, loadb r2, (r1)
	faults	BAD_STORE, R0_LINES_ENABLED, storeh r2, (r1)
	expect_word R0_LINES_ENABLED, 0
	expect	r2, 0x55667788
