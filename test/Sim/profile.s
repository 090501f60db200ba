# _start calls `down` for 2, 1 and 0, and each ends in a tail call of `leaf`.

# RUN: %link %s -o %t
# RUN: r0-sim --far-cost=10 --profile=%t.table --callgrind=%t.out %t
# RUN: FileCheck --match-full-lines --check-prefix=TABLE %s < %t.table
# RUN: FileCheck --match-full-lines %s < %t.out

# TABLE:      share cycles instructions loads stores calls function
# TABLE-NEXT: 60.0% 36 6 3 3 3 leaf()
# TABLE-NEXT: 30.0% 18 18 2 2 3 down
# TABLE-NEXT: 10.0% 6 6 0 0 0 _start
# TABLE-NOT:  {{.+}}

# CHECK:      events: Cycles Instructions Loads Stores
# CHECK-NEXT: summary: 60 30 5 5
# CHECK:      fl=(1) {{.*}}profile.s
# CHECK-NEXT: fn=(1) _start
	.include "program.inc"
	lui r2, %hi(distant)
	subi r3, sp, 64
	mov r1, 2
	call down
# CHECK:      0x0001000c [[#@LINE-1]] 1 1 0 0
# CHECK-NEXT: cfi=(1)
# CHECK-NEXT: cfn=(2) down
# CHECK-NEXT: calls=1 0x00010018 [[#@LINE+6]]
# CHECK-NEXT: 0x0001000c [[#@LINE-5]] 54 24 5 5
	exit

	.type down, @function
down:
	beq r1, r0, 1f
	subi sp, sp, 8
	store ra, (sp)
	subi r1, r1, 1
	call down
# CHECK:      fn=(2)
# CHECK:      calls=2 0x00010018 {{.*}}
# CHECK-NEXT: 0x00010028 [[#@LINE-3]] 48 18 4 4
	load ra, (sp)
	addi sp, sp, 8
1:	jump _Z4leafv
# CHECK:      cfn=(3) leaf()
# CHECK-NEXT: calls=3 0x00010038 {{.*}}
# CHECK-NEXT: 0x00010034 [[#@LINE-3]] 36 6 3 3

	.type _Z4leafv, @function
_Z4leafv:
	movem (r3), (r2)
# CHECK:      fn=(3)
# CHECK-NEXT: 0x00010038 [[#@LINE-2]] 33 3 3 3
	ret

	.section .far, "aw"
distant:
	.word 0
