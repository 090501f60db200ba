; RUN: %coloring-llc -mtriple=riscv32 -regalloc=coloring < %s | FileCheck %s
; RUN: %coloring-llc -mtriple=riscv32 -regalloc=coloring -coloring-disable=callee-saved,shrink-wrap < %s | FileCheck %s --check-prefix=OFF

declare i32 @f(i32)

; A value that is only handed on is cheaper on the stack than in a saved register.
; CHECK-LABEL: handed_on:
; CHECK-NOT:  s0
; CHECK:      sw a1, [[SLOT:[0-9]+]](sp)
; CHECK-NEXT: call f
; CHECK-NEXT: lw a0, [[SLOT]](sp)
; CHECK-NEXT: call f
; OFF-LABEL: handed_on:
; OFF: mv s0, a1
define void @handed_on(i32 %a, i32 %b) nounwind {
  call i32 @f(i32 %a)
  call i32 @f(i32 %b)
  ret void
}

; A value that a loop keeps using is worth its register, but not on the early exit.
; CHECK-LABEL: early_exit:
; CHECK-NOT: {{sp|s0}}
; CHECK:     b{{eq|ne}}z
; CHECK:     sw s0,
; CHECK:     mv s0, a0
; OFF-LABEL: early_exit:
; OFF: sw s0,
; OFF: b{{eq|ne}}z
define void @early_exit(i32 %n) nounwind {
entry:
  %low = and i32 %n, 1
  %even = icmp eq i32 %low, 0
  br i1 %even, label %done, label %loop
loop:
  %result = call i32 @f(i32 %n)
  %again = icmp ne i32 %result, 0
  br i1 %again, label %loop, label %done
done:
  ret void
}
