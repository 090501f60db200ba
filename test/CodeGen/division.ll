; RUN: %llc < %s | FileCheck %s

; A division takes one cycle, so a multiplication by a reciprocal would lose.
; CHECK-LABEL: by_constant:
; CHECK: mov [[SEVEN:r[0-9]+]], 7
; CHECK-NEXT: div r1, r1, [[SEVEN]]
define i32 @by_constant(i32 %a) {
  %r = sdiv i32 %a, 7
  ret i32 %r
}

; Division by zero traps, so this one stays behind its test.
; CHECK-LABEL: guarded_in_loop:
; CHECK-NOT: divu
; CHECK: {{beq|bne}} r2, r0
; CHECK: divu
define void @guarded_in_loop(i32 %a, i32 %b, ptr %p) {
  br label %loop
loop:
  store volatile i32 0, ptr %p
  %zero = icmp eq i32 %b, 0
  br i1 %zero, label %loop, label %divide
divide:
  %q = udiv i32 %a, %b
  store volatile i32 %q, ptr %p
  br label %loop
}
