// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The entry point. The loader has already copied .data and zeroed .bss.

#include "functions.inc"
#include "r0/Hardware.h"

	.text
	.globl	_start
	.type	_start, @function
_start:
	.cfi_startproc
	.cfi_undefined ra
	li	sp, __stack_top
	li	ssp, R0_SREGS_START
	if_present 28, mov fp, r0
	call	__r0_start
	.cfi_endproc
	.size	_start, . - _start
