; The epilogue runs before a tail call, so the address has to be in a register
; that it does not restore. Under this convention that leaves only r11.
; RUN: %coloring-llc -mtriple=x86_64-linux -regalloc=coloring < %s | FileCheck %s

; CHECK-LABEL: forward:
; CHECK:       jmpq *%r11
define preserve_mostcc void @forward() {
  %next = call ptr asm sideeffect "", "=r,~{rax},~{r11}"()
  musttail call preserve_mostcc void %next()
  ret void
}
