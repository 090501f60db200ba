//===- context.S - Saves and resumes a frame's registers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../sys/functions.inc"

	.macro	each_variable operation, context
	.irp	n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28
	if_present \n, \operation r\n, 4 * \n(\context)
	.endr
	.endm

function __unw_getcontext
	each_variable store, r1
	store	ssp, 4 * 29(r1)
	store	sp, 4 * 30(r1)
	store	ra, 4 * 31(r1)
	store	ra, (r1)
	mov	r1, r0
	ret
end_function __unw_getcontext

	.weak	unw_getcontext
	.set	unw_getcontext, __unw_getcontext

// Each frame that held SRegs has lowered ssp itself. sp comes last, since a
// handler may overwrite whatever lies below it.
function __r0_resume_context
	mov	r3, r1
	each_variable load, r3
	load	ra, (r3)
	load	r1, 4 * 1(r3)
	load	r2, 4 * 2(r3)
	load	sp, 4 * 30(r3)
	ret
end_function __r0_resume_context
