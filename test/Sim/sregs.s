# The four instructions mean the same on a register, in the overflow area and on
# a word of memory, in any order of completion.

# RUN: %link %s -o %t
# RUN: r0-sim --stats=- %t 2>&1 | FileCheck -DOVERFLOW=0 %s
# RUN: r0-sim --stats=- --sregs=2 --async-order=latest %t 2>&1 | FileCheck -DOVERFLOW=5 %s
# RUN: r0-sim --stats=- --sregs=0 --async-order=random:1 %t 2>&1 | FileCheck -DOVERFLOW=11 %s
# RUN: r0-sim --stats=- --async-queue=1 --async-latency=0 --dma-bandwidth=0 %t 2>&1 \
# RUN:   | FileCheck -DOVERFLOW=0 %s
# CHECK:      "requests": 16,
# CHECK-NEXT: "sreg_overflow_requests": [[OVERFLOW]],
# CHECK-NEXT: "memory_word_requests": 5,
# CHECK-NEXT: "sreg_peak": 4,
# CHECK-NEXT: "ssp_writes": 2,
# CHECK-NEXT: "sreg_clears": 4,

# RUN: %refuse --sregs=3 %t | FileCheck --check-prefix=GRANULE %s
# GRANULE: r0-sim: error: --sregs=3 is not a multiple of the SReg granule, 2

	.sreg_granule 2
	.include "program.inc"
	mov r16, ssp
	addi ssp, ssp, 32
	mov r9, r16
	call exercise
	addi r9, r16, 24
	call exercise
	li r9, buffer + 128
	call exercise

## Clearing slot 1 drains slot 0, which shares its granule.
	copy r16, 64, 0, 4
	sclear 8(r16)
	load r1, (r10)
	expect r1, 0x04030201
	mov ssp, r16
	exit

exercise:
## Replies add up, and the wait consumes them.
	copy r9, 16, 0, 8
	copy r9, 24, 1, 2
	copy r9, 32, 0, 0
	swait r1, (r9)
	expect r1, 36 + 5
	load r1, 20(r11)
	expect r1, 0x08070605
	load r1, 24(r11)
	expect r1, 0x0302
	swait r1, (r9)
	expect r1, 0
	store r0, 20(r11)

## A polling loop ends, and consumes nothing.
	copy r9, 16, 7, 1
1:	spoll r1, (r9)
	bne r1, r0, 1b
	swait r1, (r9)
	expect r1, 8

## A clear lets the data land, and drops the reply.
	copy r9, 16, 4, 4
	sclear (r9)
	load r1, (r10)
	expect r1, 0x08070605
	swait r1, (r9)
	expect r1, 0
	ret
