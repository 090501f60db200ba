// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A jmp_buf holds r16 to r31: the callee-saved registers, ssp, sp and ra.

#include "functions.inc"

#define SLOT(n) 4 * (n - 16)

	// sp comes last: a handler may overwrite a jmp_buf that lies below it.
	.macro	each_register operation
	.irp	n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 31, 30
	if_present \n, \operation r\n, SLOT(\n)(r1)
	.endr
	.endm

function setjmp
	each_register store
	mov	r1, r0
	ret
end_function setjmp

function longjmp
	// The abandoned frames may have requests in flight, and slots above ssp
	// must be zero. Clearing every slot is right for any granule.
	.if	.Lhas_sregs
	load	r3, SLOT(29)(r1)
	bgeu	r3, ssp, .Lrestore
.Lclear:
	sclear	(r3)
	addi	r3, r3, 8
	bltu	r3, ssp, .Lclear
.Lrestore:
	.endif
	each_register load
	seq	r1, r2, r0
	add	r1, r1, r2
	ret
end_function longjmp
