; RUN: split-file %s %t
; RUN: %llc < %t/good.ll | FileCheck %s
; RUN: %llc -r0-allocatable-regs=6 < %t/good.ll | FileCheck -check-prefix=SIX %s
; RUN: not %llc < %t/bad.ll -o /dev/null 2>&1 | FileCheck -check-prefix=BAD %s

;--- good.ll
declare void @target()

; CHECK-LABEL: direct:
; CHECK: .cfi_startproc
; CHECK-NEXT: jump target
define void @direct() {
  tail call void @target()
  ret void
}

; Every argument register is taken, and the epilogue restores r16 and up.
; CHECK-LABEL: indirect:
; CHECK: jumpr r{{9|1[0-5]}}{{$}}
; SIX: jumpr r9
define void @indirect(ptr %f) {
  call void @target()
  tail call void %f([8 x i32] zeroinitializer)
  ret void
}

; CHECK-LABEL: swaps_stack_arguments:
; CHECK-DAG: load [[A:r[0-9]+]], 0(sp)
; CHECK-DAG: load [[B:r[0-9]+]], 4(sp)
; CHECK-NOT: load
; CHECK-DAG: store [[A]], 4(sp)
; CHECK-DAG: store [[B]], 0(sp)
; CHECK: jump swaps_stack_arguments
define void @swaps_stack_arguments([8 x i32] %skip, i32 %a, i32 %b) {
  musttail call void @swaps_stack_arguments([8 x i32] poison, i32 %b, i32 %a)
  ret void
}

; CHECK-LABEL: thunk:
; CHECK: .cfi_startproc
; CHECK-NEXT: addi r1, r1, 4
; CHECK-NEXT: jump thunk
define void @thunk(i32 %this, ...) {
  %adjusted = add i32 %this, 4
  musttail call void (i32, ...) @thunk(i32 %adjusted, ...)
  ret void
}

;--- bad.ll
; BAD: error: {{.*}}in function large{{.*}}cannot be a tail call
define void @large(ptr %struct) {
  %copy = alloca [4 x i32]
  musttail call void @large(ptr %copy)
  ret void
}

; BAD: error: {{.*}}in function haskell{{.*}}R0 has no calling convention 10
define ghccc void @haskell() {
  ret void
}
