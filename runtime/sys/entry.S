//===- entry.S - From a trap to C, and back -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "functions.inc"

// r1 to r15 come first. __r0_serve gets the address of the last.
#define RA 60
#define STATUS 64
#define EPC 68
#define FRAME 72
// The DWARF column of pc, which says that the caller was interrupted.
#define PC 32

	.macro	each_temporary macro
	.irp	n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
	if_present \n, \macro \n
	.endr
	.endm

	.macro	save n
	store	r\n, 4 * (\n - 1)(sp)
	.cfi_rel_offset \n, 4 * (\n - 1)
	.endm

	.macro	restore n
	load	r\n, 4 * (\n - 1)(sp)
	.endm

function __r0_trap_entry
	.cfi_return_column PC
	.cfi_undefined PC
	subi	sp, sp, FRAME
	.cfi_def_cfa_offset FRAME
	each_temporary save
	store	ra, RA(sp)
	.cfi_rel_offset ra, RA
	rdctl	r1, status
	store	r1, STATUS(sp)
	rdctl	r1, epc
	store	r1, EPC(sp)
	.cfi_rel_offset PC, EPC
	addi	r1, sp, EPC
	call	__r0_serve

	// The handler may have let interrupts in.
	wrctl	r0, ie
	load	r1, STATUS(sp)
	wrctl	r1, status
	load	r1, EPC(sp)
	wrctl	r1, epc
	each_temporary restore
	load	ra, RA(sp)
	addi	sp, sp, FRAME
	.cfi_def_cfa_offset 0
	rett
end_function __r0_trap_entry
