; Each allocator works at each level, and keeps to the register limit.

; DEFINE: %{check} = %llc -r0-allocatable-regs=6 %s -o - \
; DEFINE:   -debug-pass=Structure 2> %t.passes
; DEFINE: %{limit} = FileCheck --implicit-check-not='{{r([3-8]|1[0-59]|2[0-9])}}' %s

; RUN: %{check} -O2 | %{limit}
; RUN: grep -q Coloring %t.passes
; RUN: %{check} -O0 | %{limit}
; RUN: grep -q 'Fast Register Allocator' %t.passes
; RUN: %{check} -O0 -regalloc=coloring | %{limit}
; RUN: grep -q Coloring %t.passes
; RUN: %{check} -O0 -regalloc=greedy | %{limit}
; RUN: %{check} -O0 -regalloc=basic | %{limit}
; RUN: %{check} -O0 -regalloc=pbqp | %{limit}
; RUN: %{check} -O2 -regalloc=greedy | %{limit}
; RUN: %{check} -O2 -regalloc=basic | %{limit}
; RUN: %{check} -O2 -regalloc=pbqp | %{limit}
; RUN: %{check} -O2 -regalloc=fast | %{limit}

; RUN: not %llc -r0-allocatable-regs=5 < %s 2>&1 | FileCheck -check-prefix=FEW %s
; FEW: expected a number of 6 or more, not '5'

; CHECK-LABEL: ten_at_once:
; CHECK: store {{.*}}(sp)
define void @ten_at_once(ptr %p) {
  %v = load volatile [10 x i32], ptr %p
  store volatile [10 x i32] %v, ptr %p
  ret void
}
