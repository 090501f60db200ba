//===- crt0-board.S - The first instructions after reset ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../sys/functions.inc"
#include "r0/Hardware.h"

	.section .reset, "ax", @progbits
	.globl	_start
	.type	_start, @function
_start:
	.cfi_startproc
	.cfi_undefined ra
	// A boot loader may have left its own limit and handlers.
	li	r1, R0_LINES_ENABLED
	store	r0, (r1)
	wrctl	r0, splimit
	li	sp, __stack_top
	li	r1, __stack_limit
	wrctl	r1, splimit
	li	ssp, R0_SREGS_START
	if_present 28, mov fp, r0
	call	__r0_start
	.cfi_endproc
	.size	_start, . - _start

	// An uncaught exception's type stays mangled, which saves most of the ROM that
	// exceptions would take.
	.section .rodata.__r0_demangler, "a", @progbits
	.p2align 2
	.globl	__r0_demangler
__r0_demangler:
	.word	0
