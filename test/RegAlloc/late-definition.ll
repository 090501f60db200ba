; No store can follow an asm goto, so its output has to cross the edge in a
; register. It leaves for memory afterwards, since no XMM register survives a call.
; RUN: %coloring-llc -mtriple=x86_64-linux -regalloc=coloring < %s | FileCheck %s

; CHECK-LABEL: late:
; CHECK:       movsd %xmm{{[0-9]+}}, (%rsp)
; CHECK-NEXT:  callq g
; CHECK-NEXT:  movsd (%rsp), %xmm0
define double @late(double %x, i1 %c) {
entry:
  br i1 %c, label %try, label %join
try:
  %out = callbr double asm "", "=x,!i"() to label %join [label %other]
other:
  %o = fadd double %out, %x
  br label %join
join:
  %v = phi double [%x, %entry], [%out, %try], [%o, %other]
  call void @g()
  ret double %v
}

declare void @g()
