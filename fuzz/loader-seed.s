# The program from which the loader's fuzzer starts: a little of everything.

	.sreg_granule 2
	.globl	_start
_start:
	mov	r16, 3
1:	call	requests
	li	r9, host_calls
	callr	r9
	subi	r16, r16, 1
	bne	r16, r0, 1b
	hostcall 0

	.type	requests, @function
requests:
	mov	r9, ssp
	addi	ssp, ssp, 48
	li	r1, buffer
	li	r2, distant
	mov	r3, 4
	sreq	(r9), r1, r2, r3, 0
	addi	r4, r1, 8
	addi	r5, r1, 16
	sreq	(r4), r5, r2, r3, 0
	storeb	r3, 4(r1)
	spoll	r6, 40(r9)
	swait	r6, (r4)
	sclear	8(r9)
	mov	ssp, r9
	movem	(r1), (r2)
	loadh	r6, 2(r1)
	div	r6, r6, r3
	jump	_Z4leafi

	.type	host_calls, @function
host_calls:
	mov	r1, 4096
	hostcall 3
	mov	r2, 64
	hostcall 1
	mov	r1, 1
	subi	r2, sp, 128
	hostcall 19

	.type	_Z4leafi, @function
_Z4leafi:
	rdcycle	r1, r2
	store	r1, -4(sp)
	ret

	.bss
	.p2align 3
buffer:	.zero	32

	.section .far, "aw"
distant: .word	1
