; An early-clobber result shares no register with an undefined input.
; RUN: %coloring-llc -mtriple=aarch64 -regalloc=coloring < %s | FileCheck %s
; RUN: %if r0 %{ %coloring-llc -load=%r0_plugin -mtriple=r0-unknown-elf < %s | FileCheck %s %}
; RUN: %coloring-llc -mtriple=i386 -regalloc=coloring < %s | FileCheck %s

; CHECK-LABEL: apart:
; CHECK:       result=[[RESULT:[%a-z0-9]+]],
; CHECK-NOT:   =[[RESULT]],
; CHECK-SAME:  end
define void @apart(ptr %p) {
  call i32 asm sideeffect "${:comment} result=$0, a=$1, b=$2, c=$3, end", "=&r,r,r,r"(ptr %p, i32 undef, i32 1)
  ret void
}
