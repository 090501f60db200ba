; On R0, -coloring-verify surrounds whichever allocator runs, and leaves the code
; as it was.

; REQUIRES: r0
; DEFINE: %{allocator} =
; DEFINE: %{llc} = r0-llc %s -regalloc=%{allocator} -r0-allocatable-regs=6
; DEFINE: %{check} = %{llc} -o %t.plain && \
; DEFINE:   %{llc} -coloring-verify -debug-pass=Structure -o %t.checked 2>&1 | FileCheck %s && \
; DEFINE:   diff %t.plain %t.checked

; REDEFINE: %{allocator} = coloring
; RUN: %{check}
; REDEFINE: %{allocator} = greedy
; RUN: %{check}
; REDEFINE: %{allocator} = basic
; RUN: %{check}
; REDEFINE: %{allocator} = pbqp
; RUN: %{check}
; REDEFINE: %{allocator} = fast
; RUN: %{check}

; A pipeline that is cut between the two passes.
; RUN: %{llc} -coloring-verify -stop-after=regallocfast -o /dev/null
; RUN: r0-llc %s -regalloc=greedy -stop-after=virtregrewriter -o %t.mir
; RUN: not r0-llc %t.mir -run-pass=coloring-verify-check -o /dev/null 2>&1 | FileCheck %s --check-prefix=ALONE
; ALONE: error: {{.*}}coloring-verify-check needs coloring-verify-record before it

; CHECK: Coloring Verifier: Record
; CHECK: Register Allocator
; CHECK: Coloring Verifier: Check

declare i32 @next(i32)

define i32 @pressure(ptr %p, i32 %n) {
entry:
  %vector = load volatile <8 x i32>, ptr %p
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %step, %loop ]
  %a = phi <8 x i32> [ %vector, %entry ], [ %b, %loop ]
  %b = phi <8 x i32> [ undef, %entry ], [ %sum, %loop ]
  %step = call i32 @next(i32 %i)
  %sum = add <8 x i32> %a, splat (i32 305419896)
  store volatile <8 x i32> %b, ptr %p
  %again = icmp slt i32 %step, %n
  br i1 %again, label %loop, label %exit

exit:
  ret i32 %i
}

define void @second() {
  ret void
}
