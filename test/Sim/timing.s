# Two copies of 64 bytes are issued in cycles 7 and 9, and waited for in cycle 10.
# The engine takes them in turn, from cycle 8; their latencies overlap.

# RUN: %link %s -o %t
# DEFINE: %{stalls} = 2>&1 | FileCheck %s
# CHECK:      "instructions": 18,
# CHECK-NEXT: "cycles": [[#18 + WAIT + QUEUE + REPLY + FAR]],
# CHECK:      "wait_stalls": [[#WAIT]],
# CHECK-NEXT: "queue_stalls": [[#QUEUE]],
# CHECK-NEXT: "memory_reply_stalls": [[#REPLY]],
# CHECK-NEXT: "far_stalls": [[#FAR]]

## 8 + 2 * 8 + 100 - 10, in any order.
# RUN: r0-sim --stats=- %t %{stalls} -D#WAIT=114 -D#QUEUE=0 -D#REPLY=0 -D#FAR=0
# RUN: r0-sim --stats=- --async-order=latest %t %{stalls} -D#WAIT=114 -D#QUEUE=0 -D#REPLY=0 -D#FAR=0
# RUN: r0-sim --stats=- --async-order=random:7 %t %{stalls} -D#WAIT=114 -D#QUEUE=0 -D#REPLY=0 -D#FAR=0
## 8 + 2 * 22 + 5 - 10.
# RUN: r0-sim --stats=- --dma-bandwidth=3 --async-latency=5 %t %{stalls} -D#WAIT=47 -D#QUEUE=0 -D#REPLY=0 -D#FAR=0
## The second is issued when the first completes, in cycle 116.
# RUN: r0-sim --stats=- --async-queue=1 %t %{stalls} -D#WAIT=108 -D#QUEUE=107 -D#REPLY=0 -D#FAR=0
## Each instruction on the slot costs 10, so the second request is issued in
## cycle 29 and is ready in 30 + 8 + 100 + 10. The wait begins in cycle 40.
# RUN: r0-sim --stats=- --sregs=0 %t %{stalls} -D#WAIT=108 -D#QUEUE=0 -D#REPLY=30 -D#FAR=0
## Four accesses by the CPU; the engine's are free.
# RUN: r0-sim --stats=- --far-cost=7 %t %{stalls} -D#WAIT=114 -D#QUEUE=0 -D#REPLY=0 -D#FAR=28
## With every cost at zero, nothing stalls.
# RUN: r0-sim --stats=- --sregs=0 --memory-reply-cost=0 --dma-bandwidth=0 --async-latency=0 %t \
# RUN:   %{stalls} -D#WAIT=0 -D#QUEUE=0 -D#REPLY=0 -D#FAR=0

# RUN: r0-sim --timeline=%t.json --far-cost=7 %t
# RUN: %python -c "import json; [print(e['ts'], e['ph'], e['name'], e.get('dur', ''), *e['args'].values()) \
# RUN:   for e in json.load(open(r'%t.json'))['traceEvents']]" | FileCheck --check-prefix=TIMELINE %s
# TIMELINE:      0 C SReg 0
# TIMELINE-NEXT: 1 C SReg 1
# TIMELINE-NEXT: 7 b copy on SReg 0 0x00011000 0x80000000 0x00000040 _start
# TIMELINE-NEXT: 7 C Requests 1
# TIMELINE-NEXT: 7 M thread_name copy, kind 0
# TIMELINE-NEXT: 8 X busy 8
# TIMELINE-NEXT: 9 b copy on SReg 0 0x00011040 0x80000000 0x00000040 _start
# TIMELINE-NEXT: 9 C Requests 2
# TIMELINE-NEXT: 16 X busy 8
# TIMELINE-NEXT: 10 X wait 106 0x00010028 _start SReg 0
# TIMELINE-NEXT: 116 e copy on SReg 0 192
# TIMELINE-NEXT: 116 C Requests 1
# TIMELINE-NEXT: 116 X wait 8 0x00010028 _start
# TIMELINE-NEXT: 124 e copy on SReg 0 192
# TIMELINE-NEXT: 124 C Requests 0
# TIMELINE-NEXT: 125 C SReg 0
# TIMELINE-NEXT: 126 X far 7

	.include "program.inc"
	mov r9, ssp
	addi ssp, ssp, 8
	li r2, buffer
	li r3, distant
	mov r4, 64
	sreq (r9), r2, r3, r4, 0
	addi r2, r2, 64
	sreq (r9), r2, r3, r4, 0
	swait r1, (r9)
	mov ssp, r9
	load r1, (r3)
	storeb r1, (r3)
	movem (r3), (r3)
	load r1, (r2)
	exit

	.section .far, "aw"
distant:
	.fill 64, 1, 3
