# Starts a program, with room for it to use at `buffer`.
	.data
	.p2align 3
buffer:	.byte 1, 2, 3, 4, 5, 6, 7, 8
	.zero 248

# Traps unless `register` holds `value`.
	.macro expect register, value
	li r15, \value
	beq \register, r15, .Lgood\@
	trap 99
.Lgood\@:
	.endm

# Copies `size` bytes within `buffer`, and replies into the slot at `slot`.
	.macro copy slot, to, from, size
	li r10, buffer + \to
	li r11, buffer + \from
	li r12, \size
	sreq (\slot), r10, r11, r12, 0
	.endm

	.macro exit
	mov r1, 0
	hostcall 0
	.endm

	.text
	.globl _start
_start:
