	li	r1, 7
	li	r2, 0
	li	r3, 5
	.irp	name, div, divu, rem, remu
	faults	DIVISION_BY_ZERO, 0, \name r3, r1, r2
	faults	DIVISION_BY_ZERO, 0, \name r0, r0, r0
	.endr
	expect	r3, 5

	// The divider is left in order.
	divu	r3, r1, r3
	expect	r3, 1
