; RUN: %llc < %s | FileCheck %s

; CHECK-LABEL: cycles:
; CHECK: rdcycle r1, r2
define i64 @cycles() {
  %r = call i64 @llvm.readcyclecounter()
  ret i64 %r
}

; CHECK-LABEL: traps:
; CHECK: trap 1
; CHECK-NEXT: trap 0
define void @traps() {
  call void @llvm.debugtrap()
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: callers_return_address:
; CHECK: load [[FRAME:r[0-9]+]], -8(fp)
; CHECK-NEXT: load r1, -4([[FRAME]])
define ptr @callers_return_address() {
  %r = call ptr @llvm.returnaddress(i32 1)
  ret ptr %r
}
