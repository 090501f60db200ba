// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The entry point. The loader has already copied .data and zeroed .bss.

#include "r0/Hardware.h"

	.text
	.globl	_start
	.type	_start, @function
_start:
	.cfi_sections .debug_frame
	.cfi_startproc
	.cfi_undefined ra
	li	sp, __stack_top
	li	ssp, R0_SREGS_START
	mov	fp, r0
	call	__r0_start
	.cfi_endproc
	.size	_start, . - _start
