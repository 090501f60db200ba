# When data lands. The program makes two requests on one SReg, watches for a
# while, and exits with 1 if the first has landed plus 2 if the second has.

# RUN: %link %s -o %t
# RUN: %status 3 r0-sim %t
# RUN: %status 3 r0-sim --async-order=eager %t
# RUN: %status 0 r0-sim --async-order=eager --async-latency=1000 %t
# RUN: %status 0 r0-sim --async-order=latest --async-latency=0 %t
# RUN: %status 1 r0-sim --async-order=latest --async-queue=1 %t

## Seeds reach every outcome, the second alone included, and each repeats.
# RUN: %python -c "import subprocess as s; \
# RUN:   a, b = ([s.call(['r0-sim', f'--async-order=random:{n}', r'%t']) for n in range(40)] for _ in 'ab'); \
# RUN:   assert a == b and set(a) == {0, 1, 2, 3}, (a, b)"

## Under `latest`, a poll reports the requests and then they complete.
# RUN: %link -Wa,-defsym,POLL=1 %s -o %t.poll
# RUN: %status 3 r0-sim --async-order=latest %t.poll

	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	copy r9, 16, 0, 1
	copy r9, 17, 1, 1
	mov r1, 150
1:	subi r1, r1, 1
	bne r1, r0, 1b
.ifdef POLL
	spoll r1, (r9)
	expect r1, 2
	spoll r1, (r9)
	expect r1, 0
.endif
	loadb r1, -1(r10)
	loadb r2, (r10)
	add r1, r1, r2
	hostcall 0
