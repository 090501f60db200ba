; Operands that fit only if one value is in the right number of registers.
; RUN: %coloring-llc -mtriple=i386 -regalloc=coloring < %s | FileCheck %s

; The only byte register left is the one that holds the same value already.
; CHECK-LABEL: with_fixed:
; CHECK:       # %ebx %ebx
define void @with_fixed(i32 %x) {
  %y = add i32 %x, 1
  call void asm sideeffect "# $0 $1", "{bx},q,~{eax},~{ecx},~{edx}"(i32 %y, i32 %y)
  ret void
}

; The plain input needs ebx, which the first result takes, so the tied one cannot
; share it.
; CHECK-LABEL: apart_from_tied:
; CHECK:       # %ebx %e{{si|di|bp}} %ebx
define void @apart_from_tied(i32 %x) {
  %y = add i32 %x, 1
  call {i32, i32} asm sideeffect "# $0 $1 $2", "=q,=r,q,1,~{eax},~{ecx},~{edx}"(i32 %y, i32 %y)
  ret void
}

; The tied operand may overwrite the fixed one, which nothing reads afterwards.
; CHECK-LABEL: tied_with_fixed:
; CHECK:       # %ebx %ebx
define i32 @tied_with_fixed(i32 %x) {
  %y = add i32 %x, 1
  %z = call i32 asm sideeffect "# $0 $2", "=q,0,{bx},~{eax},~{ecx},~{edx}"(i32 %y, i32 %y)
  ret i32 %z
}
