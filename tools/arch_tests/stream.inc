// A random stream follows this. r8 points at its data, and r7 is a checksum. Faults
// are skipped, and added to a second checksum. Interrupts leave no trace, so the
// signature does not depend on the core's timing.

// Offsets from r8. Up to WORK_SIZE, all is in the signature.
#define DATA_SIZE 256
#define REPLY_WORDS 256
#define FAULT_SUM 288
#define PASSES_LEFT 292
#define BUFFERS 320
#define WORK_SIZE 1472
#define SAVED 1472

	li	r8, RAM
	addi	r1, r8, WORK_SIZE
1:	subi	r1, r1, 4
	store	r0, (r1)
	bne	r1, r8, 1b
	li	r1, PASSES
	store	r1, PASSES_LEFT(r8)
	li	r7, SEED
	li	r1, on_fault
	wrctl	r1, fvec
	li	r1, on_interrupt
	wrctl	r1, ivec
	li	r1, R0_LINES_ENABLED
	li	r2, LINES
	store	r2, (r1)
	li	r2, PERIOD
	store	r2, R0_TIMER_PERIOD - R0_LINES_ENABLED(r1)

	// Each pass has new data.
start_pass:
	addi	r1, r8, DATA_SIZE
1:	subi	r1, r1, 4
	addi	r7, r7, 1
	slli	r2, r7, 13
	xor	r7, r7, r2
	srli	r2, r7, 17
	xor	r7, r7, r2
	slli	r2, r7, 5
	xor	r7, r7, r2
	store	r7, (r1)
	bne	r1, r8, 1b
	jump	stream

	.macro	fold register
	add	r7, r7, \register
	slli	\register, r7, 5
	add	r7, r7, \register
	.endm

end_pass:
	addi	r1, r8, WORK_SIZE
1:	subi	r1, r1, 4
	load	r2, (r1)
	fold	r2
	bne	r1, r8, 1b
	load	r1, PASSES_LEFT(r8)
	subi	r1, r1, 1
	store	r1, PASSES_LEFT(r8)
	bne	r1, r0, start_pass

	wrctl	r0, ie
	mov	r1, r7
	call	print
	expect	r7, signature
	jump	pass

on_interrupt:
	store	r1, SAVED(r8)
	li	r1, R0_LINES_CLAIM
	load	r1, (r1)
	load	r1, SAVED(r8)
	rett

on_fault:
	store	r1, SAVED(r8)
	store	r2, SAVED + 4(r8)
	load	r2, FAULT_SUM(r8)
	.irp	name, addr, epc, cause
	rdctl	r1, \name
	add	r2, r2, r1
	.endr
	store	r2, FAULT_SUM(r8)
	// Only a call goes where there is no code.
	seqi	r1, r1, BAD_FETCH
	mov	r2, ra
	bne	r1, r0, 1f
	rdctl	r2, epc
	addi	r2, r2, 4
1:	wrctl	r2, epc
	load	r1, SAVED(r8)
	load	r2, SAVED + 4(r8)
	rett

stream:
