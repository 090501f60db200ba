; Up to 16 words are copied or filled in line.

; RUN: %llc < %s | FileCheck --implicit-check-not=call %s

; CHECK-LABEL: at_limit:
; CHECK-DAG: movem (r1), (r2)
; CHECK-DAG: store {{.*}}, 60(r1)
; CHECK-DAG: store r0, 60(r3)
define void @at_limit(ptr %to, ptr %from, ptr %zero) {
  call void @llvm.memcpy(ptr align 4 %to, ptr align 4 %from, i32 64, i1 false)
  call void @llvm.memset(ptr align 4 %zero, i8 0, i32 64, i1 false)
  ret void
}

; CHECK-LABEL: past_limit:
; CHECK: call memcpy
; CHECK: call memset
define void @past_limit(ptr %to, ptr %from, ptr %zero) {
  call void @llvm.memcpy(ptr align 4 %to, ptr align 4 %from, i32 68, i1 false)
  call void @llvm.memset(ptr align 4 %zero, i8 0, i32 68, i1 false)
  ret void
}
