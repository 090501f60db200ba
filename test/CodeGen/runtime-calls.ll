; What the machine lacks goes to compiler-rt, but only to its 32-bit routines.

; RUN: %llc < %s | FileCheck --implicit-check-not='call __' %s

; CHECK-LABEL: divide:
; CHECK: call __divdi3
define i64 @divide(i64 %a, i64 %b) {
  %r = sdiv i64 %a, %b
  ret i64 %r
}

; CHECK-LABEL: add_doubles:
; CHECK: call __adddf3
define double @add_doubles(double %a, double %b) {
  %r = fadd double %a, %b
  ret double %r
}

; CHECK-LABEL: wide_integers:
define i128 @wide_integers(i128 %a, i128 %b, float %f) {
  %product = mul i128 %a, %b
  %shifted = shl i128 %product, %b
  %converted = fptosi float %f to i128
  %r = udiv i128 %shifted, %converted
  ret i128 %r
}

; CHECK-LABEL: overflows:
define i1 @overflows(i64 %a, i64 %b) {
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %a, i64 %b)
  %r = extractvalue { i64, i1 } %pair, 1
  ret i1 %r
}
