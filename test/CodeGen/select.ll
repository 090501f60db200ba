; RUN: %llc < %s | FileCheck %s

; CHECK-LABEL: both_words_share_a_branch:
; CHECK: bltu r5, r6, [[DONE:.LBB.*]]
; CHECK-DAG: mov r1, r3
; CHECK-DAG: mov r2, r4
; CHECK-NEXT: [[DONE]]:
; CHECK-NEXT: ret
define i64 @both_words_share_a_branch(i64 %a, i64 %b, i32 %x, i32 %y) {
  %c = icmp ult i32 %x, %y
  %r = select i1 %c, i64 %a, i64 %b
  ret i64 %r
}

; CHECK-LABEL: value_or_zero:
; CHECK: sge [[FLAG:r[0-9]+]], r2, r3
; CHECK-NEXT: mul r1, [[FLAG]], r1
; CHECK-NEXT: ret
define i32 @value_or_zero(i32 %a, i32 %x, i32 %y) {
  %c = icmp slt i32 %x, %y
  %r = select i1 %c, i32 0, i32 %a
  ret i32 %r
}
