## What PacketFuzzer.cpp debugs: a loop with a request, a handler and a list of
## two threads. Its data is at 0x20000, and its code at 0x10000.

	.text
	.globl	_start
_start:
	li	r1, handler
	wrctl	r1, ivec
	li	r1, 0xEFFF0004
	mov	r2, 1
	store	r2, (r1)
	mov	r16, ssp
	addi	ssp, ssp, 8
	li	r17, buffer
	mov	r18, 4
loop:
	addi	r1, r17, 4
	sreq	(r16), r1, r17, r18, 0
	swait	r1, (r16)
	load	r1, (r17)
	addi	r1, r1, 1
	store	r1, (r17)
	bne	r1, r18, loop
	trap	1
	div	r1, r1, r0

handler:
	li	r15, 0xEFFF0008
	load	r15, (r15)
	rett

	.data
buffer:
	.word	0, 0
__r0_threads:
	.word	__r0_main
__r0_current:
	.word	__r0_main
__r0_main:
	.space	76
	.word	0xF0000000
	.space	36
	.word	other
other:
	.space	60
	.word	loop
	.space	56
