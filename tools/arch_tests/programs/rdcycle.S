	li	r2, -1
	rdcycle	r1, r2
	or	r5, r2, r0
	expect	r5, 0

	// Ten instructions take at least a cycle.
	.rept	10
	addi	r5, r5, 1
	.endr
	rdcycle	r3, r4
	sltu	r5, r1, r3
	expect	r5, 1
	expect	r4, 0

	// The high word is written last.
	rdcycle	r1, r1
	expect	r1, 0
	li	r1, -1
	rdcycle	r0, r1
	or	r1, r1, r0
	expect	r1, 0
