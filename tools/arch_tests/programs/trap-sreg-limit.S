// ssp must stay from sbase to slimit, unless slimit is 0.

	set_control sbase, R0_SREGS_START+16
	li	ssp, R0_SREGS_START + 16
	set_control slimit, R0_SREGS_START+32
	addi	ssp, ssp, 16
	faults	SREG_LIMIT, R0_SREGS_START+40, addi ssp, ssp, 8
	subi	ssp, ssp, 16
	faults	SREG_LIMIT, R0_SREGS_START+8, subi ssp, ssp, 8
	set_word RAM, 12
	li	r1, RAM
	faults	SREG_LIMIT, 12, load ssp, (r1)
	expect	ssp, R0_SREGS_START+16

	wrctl	r0, slimit
	addi	ssp, ssp, 64
	subi	ssp, ssp, 80
	expect	ssp, R0_SREGS_START
