; A statepoint takes more values than there are registers, even those that could
; be loaded again from where the caller put them.
; RUN: llc -load=%coloring_plugin -verify-machineinstrs -mtriple=x86_64-linux -regalloc=coloring -use-registers-for-deopt-values < %s | FileCheck %s

; CHECK: 4-byte Spill
; CHECK: callq f
; CHECK: .llvm_stackmaps
define void @many(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %a8, i32 %a9, i32 %a10, i32 %a11, i32 %a12, i32 %a13, i32 %a14, i32 %a15, i32 %a16, i32 %a17, i32 %a18, i32 %a19) gc "statepoint-example" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @f, i32 0, i32 0, i32 0, i32 0) ["deopt"(i32 %a0, i32 %a1, i32 %a2, i32 %a3, i32 %a4, i32 %a5, i32 %a6, i32 %a7, i32 %a8, i32 %a9, i32 %a10, i32 %a11, i32 %a12, i32 %a13, i32 %a14, i32 %a15, i32 %a16, i32 %a17, i32 %a18, i32 %a19)]
  ret void
}

declare void @f()
