# Code and data may share a page and a segment, anywhere below the stacks. The
# data is still writable and the code still is not.

# RUN: echo "PHDRS { all PT_LOAD; } SECTIONS { . = 0x20000000; \
# RUN:   .text : { *(.text) } :all .data : { *(.data) } :all }" > %t.ld
# RUN: %link -T %t.ld %s -o %t
# RUN: %trap %t | FileCheck %s
	.include "program.inc"
	li r2, buffer
	store r2, (r2)
	load r1, (r2)
	expect r1, buffer
	mov r1, 0
	hostcall 3
	expect r1, 0x20001000
	li r2, _start
	storeb r0, 5(r2)
# CHECK: r0-sim: trap: store to code at 0x20000005
