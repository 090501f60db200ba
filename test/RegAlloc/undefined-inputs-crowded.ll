; Later releases give each undefined input a value, and so a register, of its own.
; REQUIRES: llvm-19
; RUN: split-file %s %t
; RUN: %coloring-llc -mtriple=i386 -regalloc=coloring < %t/fits.ll | FileCheck %s
; RUN: not %coloring-llc -mtriple=i386 -regalloc=coloring < %t/full.ll 2>&1 | FileCheck %s --check-prefix=FULL

;--- fits.ll
; With three of the four byte registers taken early, both inputs have the last.
; CHECK-LABEL: shared:
; CHECK:       # [[INPUT:%e.x]] [[INPUT]]
define void @shared(i32 %x) {
  call {i32, i32, i32} asm sideeffect "# $3 $4", "=&q,=&q,=&q,q,q"(i32 %x, i32 undef)
  ret void
}

; CHECK-LABEL: fixed:
; CHECK:       # %e{{[^a].}} %eax
define void @fixed() {
  call i32 asm sideeffect "# $0 $1", "=&r,{ax}"(i32 undef)
  ret void
}

;--- full.ll
; FULL: error: inline assembly requires more registers than available
define void @full() {
  call {i32, i32, i32, i32} asm sideeffect "", "=&q,=&q,=&q,=&q,q"(i32 undef)
  ret void
}
