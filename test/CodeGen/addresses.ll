; RUN: %llc < %s | FileCheck %s
; RUN: %llc -relocation-model=pic < %s | FileCheck %s

@table = external global [100 x i32], align 4
@wide = external global i64, align 8

; CHECK-LABEL: address:
; CHECK: lui r1, %hi(table+40)
; CHECK-NEXT: addi r1, r1, %lo(table+40)
define ptr @address() {
  ret ptr getelementptr (i32, ptr @table, i32 10)
}

; CHECK-LABEL: indexed:
; CHECK: lui {{.*}}, %hi(table+4)
; CHECK-NOT: addi
; CHECK: load r1, %lo(table+4)(
define i32 @indexed(i32 %i) {
  %p = getelementptr i32, ptr @table, i32 %i
  %q = getelementptr i32, ptr %p, i32 1
  %v = load i32, ptr %q
  ret i32 %v
}

; Both words are in one aligned block, so they have the same %hi.
; CHECK-LABEL: aligned_pair:
; CHECK: lui [[HIGH:r[0-9]+]], %hi(wide)
; CHECK-DAG: load r1, %lo(wide)([[HIGH]])
; CHECK-DAG: load r2, %lo(wide+4)([[HIGH]])
define i64 @aligned_pair() {
  %v = load i64, ptr @wide
  ret i64 %v
}

; These two may lie either side of a change in %hi.
; CHECK-LABEL: unaligned_pair:
; CHECK: addi [[BASE:r[0-9]+]], {{.*}}, %lo(table)
; CHECK: load r2, 4([[BASE]])
define i64 @unaligned_pair() {
  %v = load i64, ptr @table, align 4
  ret i64 %v
}

; CHECK-LABEL: device_register:
; CHECK: lui [[HIGH:r[0-9]+]], 16385
; CHECK-NEXT: store r1, -32768([[HIGH]])
define void @device_register(i32 %v) {
  store volatile i32 %v, ptr inttoptr (i32 u0x40008000 to ptr)
  ret void
}

; CHECK-LABEL: local:
; CHECK: store r1, {{[0-9]+}}(sp)
define void @local(i32 %v) {
  %slots = alloca [2 x i32], align 8
  %p = getelementptr i32, ptr %slots, i32 1
  store volatile i32 %v, ptr %p
  ret void
}

declare void @action(i32)

; CHECK-LABEL: dispatch:
; CHECK: load [[TARGET:r[0-9]+]], %lo([[TABLE:.LJTI[0-9_]+]])(
; CHECK: jumpr [[TARGET]]
; CHECK: [[TABLE]]:
; CHECK-COUNT-5: .word .LBB
define void @dispatch(i32 %i) {
  switch i32 %i, label %done [ i32 0, label %a  i32 1, label %b  i32 2, label %c
                               i32 3, label %d  i32 4, label %e ]
a:
  call void @action(i32 7)
  br label %b
b:
  call void @action(i32 3)
  br label %c
c:
  call void @action(i32 9)
  br label %d
d:
  call void @action(i32 1)
  br label %e
e:
  call void @action(i32 5)
  br label %done
done:
  ret void
}
