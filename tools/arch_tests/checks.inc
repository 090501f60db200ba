// What every test starts with. A test may use RAM's first 4 KiB, and the checks
// overwrite r7 and r8. It writes 0 to R0_POWER_OFF if it passes. If not, it sends
// the address of the check that failed to the UART, and writes 1.

#include <r0/Hardware.h>

// No memory or device may answer here.
#define NOWHERE 0xEFFFFFF0

// R0Cause.
#define ILLEGAL_INSTRUCTION 1
#define MISALIGNED_JUMP 2
#define BAD_FETCH 3
#define MISALIGNED_LOAD 4
#define BAD_LOAD 5
#define MISALIGNED_STORE 6
#define BAD_STORE 7
#define DIVISION_BY_ZERO 8
#define TRAP_INSTRUCTION 9
#define STACK_LIMIT 10
#define SREG_LIMIT 11
#define BAD_HANDLE 12
#define NO_ENGINE 13
#define INTERRUPT 16
#define WAIT 17

	.macro	expect register, value
	li	r8, \value
	beq	\register, r8, .Lright\@
	call	fail
.Lright\@:
	.endm

	.macro	expect_control name, value
	rdctl	r7, \name
	expect	r7, \value
	.endm

	.macro	expect_word address, value
	li	r7, \address
	load	r7, (r7)
	expect	r7, \value
	.endm

	.macro	set_control name, value
	li	r8, \value
	wrctl	r8, \name
	.endm

	.macro	set_word address, value
	li	r7, \address
	li	r8, \value
	store	r8, (r7)
	.endm

// The CPU has just gone to a handler from outside one, with interrupts on.
	.macro	expect_trap cause, address, pc
	expect_control cause, \cause
	expect_control addr, \address
	expect_control epc, \pc
	expect_control status, R0_STATUS_HANDLING+R0_STATUS_WAS_ENABLED
	expect_control ie, 0
	.endm

	.macro	leave_handler
	wrctl	r0, status
	set_control fvec, unexpected
	set_control ie, 1
	.endm

	.macro	faults cause, address, instruction:vararg
	set_control fvec, .Lhandler\@
.Lfaulting\@:
	\instruction
	call	fail
.Lhandler\@:
	expect_trap \cause, \address, .Lfaulting\@
	leave_handler
	.endm

	.text
	.globl	_start
_start:
	li	r8, unexpected
	swapctl	r7, r8, fvec
	// Every check relies on this branch.
	beq	r8, r0, unexpected
	expect	r7, 0
	jump	test

// Sends r1 as a line of hexadecimal.
print:
	li	r2, R0_UART_DATA
	li	r3, 8
1:	srli	r4, r1, 28
	slli	r1, r1, 4
	sltiu	r5, r4, 10
	addi	r4, r4, 48
	bne	r5, r0, 2f
	addi	r4, r4, 39
2:	bne	r3, r0, 3f
	li	r4, 10
3:	load	r5, R0_UART_ROOM - R0_UART_DATA(r2)
	beq	r5, r0, 3b
	store	r4, (r2)
	subi	r3, r3, 1
	bge	r3, r0, 1b
	ret

unexpected:
	rdctl	r1, epc
	jump	1f
fail:
	subi	r1, ra, 4
1:	wrctl	r0, ie
	call	print
	li	r1, 1
	jump	1f
pass:
	li	r1, 0
1:	li	r2, R0_POWER_OFF
	store	r1, (r2)
1:	jump	1b

test:
