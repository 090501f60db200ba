; RUN: %llc < %s | FileCheck %s

; CHECK-LABEL: no_padding:
; CHECK: mov r1, r2
; CHECK: mov r2, r3
define i64 @no_padding(i32 %skip, i64 %v) {
  ret i64 %v
}

; CHECK-LABEL: straddles:
; CHECK-DAG: mov r1, r8
; CHECK-DAG: load r2, 0(sp)
define i64 @straddles([7 x i32] %skip, i64 %v) {
  ret i64 %v
}

declare void @ten([8 x i32], i32, i32)

; CHECK-LABEL: stack_arguments:
; CHECK-DAG: store r1, 0(sp)
; CHECK-DAG: store r2, 4(sp)
; CHECK: call ten
define void @stack_arguments(i32 %a, i32 %b) {
  tail call void @ten([8 x i32] poison, i32 %a, i32 %b)
  ret void
}

; CHECK-LABEL: three_words:
; CHECK: store r2, 8(r1)
define [3 x i32] @three_words(i32 %v) {
  %r = insertvalue [3 x i32] poison, i32 %v, 2
  ret [3 x i32] %r
}

declare void @by_value(ptr byval(i32))

; CHECK-LABEL: copies_by_value:
; CHECK: {{store|movem}}
; CHECK: call by_value
define void @copies_by_value(ptr %p) {
  tail call void @by_value(ptr byval(i32) align 4 %p)
  ret void
}

; CHECK-LABEL: static_chain:
; CHECK: mov r1, r15
define ptr @static_chain(ptr nest %chain) {
  ret ptr %chain
}

; The last register is saved just below the stack arguments.
; CHECK-LABEL: variadic:
; CHECK: subi sp, sp, [[#FRAME:]]
; CHECK-DAG: store r8, [[#FRAME - 4]](sp)
; CHECK-DAG: addi {{.*}}, sp, [[#FRAME - 4]]
define void @variadic(ptr %list, [6 x i32] %named, ...) {
  call void @llvm.va_start(ptr %list)
  ret void
}

; CHECK-LABEL: next_double:
; CHECK-NOT: and
; CHECK: ret
define double @next_double(ptr %list) {
  %v = va_arg ptr %list, double
  ret double %v
}
