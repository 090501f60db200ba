# The frozen numbers and layouts of docs/host-calls.md, with no header between.

# RUN: %link %s -o %t
# RUN: rm -rf %t.dir && mkdir %t.dir && cd %t.dir
# RUN: r0-sim --env=A=bc --fixed-time=8589934599 %t > %t.out

	.macro host number, a=0, b=0, c=0, d=0
	li r1, \a
	li r2, \b
	li r3, \c
	li r4, \d
	hostcall \number
	.endm

	.macro fails error
	expect r1, -\error
	expect r2, -1
	.endm

	.macro field offset, value
	li r1, buffer
	load r1, \offset(r1)
	expect r1, \value
	.endm

	.section .rodata
name:	.asciz "name"
other:	.asciz "other"
times:	.dword 1, 2, 3, 4
never:	.dword 0, 1000000000, 0, 0

	.include "program.inc"
## Strings are copied only if they all fit.
	host 2, buffer, 4
	expect r1, 5
	field 0, 0x04030201
	host 2, buffer, 5
	field 0, 0x63623d41
	host 4, buffer
	field 0, 7
	field 4, 2
	host 3, -1
	fails 5

## Offsets and sizes have 64 bits.
	host 16, name, 1 | 2 | 8, 0600
	expect r1, 3
	host 20, 3, 5, 1, 0
	expect r1, 5
	expect r2, 1
	host 22, 3, 9, 1
	host 24, 3, 0640
	host 37, name, times
	host 21, 3, buffer
	field 0, 1
	field 4, 0640
	field 8, 9
	field 12, 1
	field 16, 1
	field 24, 2
	field 32, 3
	field 40, 4
	field 64, 1
	host 23, 3
	expect r1, 0
	host 34, name, other
	host 33, other
	expect r1, 0
	host 35, name, 0700
	host 32, name, buffer, 1
	field 0, 2
	host 36, name
	expect r1, 0
	host 32, name, buffer
	fails 10

## Unknown numbers and flags are refused, so that they can be given meanings.
	host 65535
	fails 2
	host 16, name, 1 | 128
	fails 3
	host 16, name, 8
	fails 3
	host 32, name, buffer, 2
	fails 3
	host 20, 3, 0, 0, 3
	fails 3
	host 37, name, never
	fails 3

## The host has no more right to memory than the program.
	host 18, 3, _start, 4
	fails 4
	host 19, 3, buffer, -1
	fails 4
	host 19, 3, 0xdfffffff, 2
	fails 4
	host 16, 0, 1
	fails 4
	host 17, 256
	fails 6

## The standard streams may be files outside the program's folders.
	host 22, 1
	fails 9
	host 24, 1, 0777
	fails 9
	exit
