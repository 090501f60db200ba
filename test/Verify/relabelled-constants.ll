; Thumb loads a position-independent address again from a constant of its own, so
; the repetition has other operands than the original.
; RUN: llc -load=%coloring_plugin -mtriple=thumbv7-apple-darwin -mattr=+no-movt \
; RUN:   -regalloc=coloring -coloring-verify -verify-machineinstrs < %s | FileCheck %s

declare void @use(ptr)

; CHECK: InlineAsm End
; CHECK: ldr r0, LCPI
; CHECK: add r0, pc
define void @twice() {
  call void @use(ptr blockaddress(@twice, %exit))
  call void asm sideeffect "", "~{r0},~{r1},~{r2},~{r3},~{r4},~{r5},~{r6},~{r8},~{r9},~{r10},~{r11},~{r12},~{lr}"()
  call void @use(ptr blockaddress(@twice, %exit))
  br label %exit

exit:
  ret void
}
