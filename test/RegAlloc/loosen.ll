; Coalescing gives an operand the class of its most demanding instruction, and
; AArch64 never widens it again. Where that class is clobbered, a copy is needed.
; RUN: %coloring-llc -mtriple=aarch64 -mattr=+sme -regalloc=coloring < %s | FileCheck %s

; CHECK-LABEL: input:
; CHECK:       // narrow w{{1[2-5]}}
; CHECK:       // wide w{{[0-9]|1[0167]}}{{$}}
define void @input(i32 %x) {
  call void asm sideeffect "// narrow ${0:w}", "@3Ucj"(i32 %x)
  call void asm sideeffect "// wide ${0:w}", "r,~{x12},~{x13},~{x14},~{x15}"(i32 %x)
  ret void
}

; CHECK-LABEL: late_result:
; CHECK:       // wide [[WIDE:w[0-9]+]]
; CHECK:       mov [[NARROW:w1[2-5]]], [[WIDE]]
; CHECK:       // narrow [[NARROW]]
define void @late_result() {
  %x = callbr i32 asm sideeffect "// wide ${0:w}", "=r,!i,~{x12},~{x13},~{x14},~{x15}"() to label %done [label %taken]
taken:
  call void asm sideeffect "// narrow ${0:w}", "@3Ucj"(i32 %x)
  br label %done
done:
  ret void
}
