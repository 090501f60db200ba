; While the flags are live, x86 loads 1 and -1 again with another instruction.
; DEFINE: %{llc} = llc -load=%coloring_plugin -mtriple=i686 -mattr=+cmov \
; DEFINE:   -regalloc=coloring -coloring-verify -verify-machineinstrs
; RUN: sed s/VALUE/1/ %s | %{llc} | FileCheck %s -DK=1
; RUN: sed s/VALUE/-1/ %s | %{llc} | FileCheck %s -DK=-1

declare void @use(i32 inreg)

; CHECK: cmpl
; CHECK: movl $[[K]],
define i32 @choose(i32 %a, i32 %b) optsize {
  call void @use(i32 inreg VALUE)
  call void asm sideeffect "", "~{ebx},~{ebp},~{esi},~{edi}"()
  %less = icmp slt i32 %a, 77
  %product = mul i32 %b, %b
  %result = select i1 %less, i32 %product, i32 VALUE
  %sum = add i32 %result, %a
  ret i32 %sum
}
