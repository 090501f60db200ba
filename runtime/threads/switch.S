//===- switch.S - From one thread to another ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A switch neither waits for an SReg nor moves one: it only changes which range
// of the SReg stack is the current one. r0-sreg-depth knows by name the two
// functions that write ssp.
//
//===----------------------------------------------------------------------===//

#include "../sys/functions.inc"

// struct Context.
#define SLOT(n) 4 * (n - 16)
#define STATUS 64
#define THREAD_POINTER 68
#define STACK_LIMIT 72
#define SREG_BASE 76
#define SREG_LIMIT 80

	.macro	each_register operation, context
	.irp	n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
	if_present \n, \operation r\n, SLOT(\n)(\context)
	.endr
	.endm

	.macro	load_control name, offset
	load	r3, \offset(r2)
	wrctl	r3, \name
	.endm

function __r0_switch_thread
	each_register store, r1
	rdctl	r3, status
	store	r3, STATUS(r1)

	load_control status, STATUS
	load_control tp, THREAD_POINTER
	// The new range comes before its ssp, and the new stack before its limit.
	load_control sbase, SREG_BASE
	load_control slimit, SREG_LIMIT
	wrctl	r0, splimit
	each_register load, r2
	load_control splimit, STACK_LIMIT
	ret
end_function __r0_switch_thread

function __r0_enter_thread
	.cfi_undefined ra
	call	__r0_run_thread
	trap	0
end_function __r0_enter_thread

function __r0_poll
	.if	.Lhas_sregs
	spoll	r1, (r1)
	.endif
	ret
end_function __r0_poll

function __r0_drop_sregs
	rdctl	r1, sbase
	.if	.Lhas_sregs
	mov	r2, r1
	bgeu	r2, ssp, .Llower
.Lclear:
	sclear	(r2)
	addi	r2, r2, 8
	bltu	r2, ssp, .Lclear
.Llower:
	.endif
	mov	ssp, r1
	ret
end_function __r0_drop_sregs
