//===- functions.inc - Macros for functions in assembly -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

	.cfi_sections .debug_frame

	.macro	function name
	.section .text.\name, "ax", @progbits
	.p2align 2
	.globl	\name
	.type	\name, @function
\name:
	.cfi_startproc
	.endm

	.macro	end_function name
	.cfi_endproc
	.size	\name, . - \name
	.endm

	// Gives `statement` unless the machine lacks register `n`.
	.macro	if_present n, statement:vararg
	.if	(.Labsent_registers >> \n & 1) == 0
	\statement
	.endif
	.endm
