; A comparison folds into its branch, which skips the likely block.

; RUN: %llc < %s | FileCheck %s

; CHECK-LABEL: eq:
; CHECK: .cfi_startproc
; CHECK-NEXT: bne r1, r2, .LBB
define void @eq(i32 %a, i32 %b) {
  %c = icmp eq i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: ne:
; CHECK: .cfi_startproc
; CHECK-NEXT: beq r1, r2, .LBB
define void @ne(i32 %a, i32 %b) {
  %c = icmp ne i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: slt:
; CHECK: .cfi_startproc
; CHECK-NEXT: bge r1, r2, .LBB
define void @slt(i32 %a, i32 %b) {
  %c = icmp slt i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: sge:
; CHECK: .cfi_startproc
; CHECK-NEXT: blt r1, r2, .LBB
define void @sge(i32 %a, i32 %b) {
  %c = icmp sge i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: sgt:
; CHECK: .cfi_startproc
; CHECK-NEXT: bge r2, r1, .LBB
define void @sgt(i32 %a, i32 %b) {
  %c = icmp sgt i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: sle:
; CHECK: .cfi_startproc
; CHECK-NEXT: blt r2, r1, .LBB
define void @sle(i32 %a, i32 %b) {
  %c = icmp sle i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: ult:
; CHECK: .cfi_startproc
; CHECK-NEXT: bgeu r1, r2, .LBB
define void @ult(i32 %a, i32 %b) {
  %c = icmp ult i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: uge:
; CHECK: .cfi_startproc
; CHECK-NEXT: bltu r1, r2, .LBB
define void @uge(i32 %a, i32 %b) {
  %c = icmp uge i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: ugt:
; CHECK: .cfi_startproc
; CHECK-NEXT: bgeu r2, r1, .LBB
define void @ugt(i32 %a, i32 %b) {
  %c = icmp ugt i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: ule:
; CHECK: .cfi_startproc
; CHECK-NEXT: bltu r2, r1, .LBB
define void @ule(i32 %a, i32 %b) {
  %c = icmp ule i32 %a, %b
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: not_negative:
; CHECK: .cfi_startproc
; CHECK-NEXT: blt r1, r0, .LBB
define void @not_negative(i32 %a) {
  %c = icmp sgt i32 %a, -1
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: not_positive:
; CHECK: .cfi_startproc
; CHECK-NEXT: blt r0, r1, .LBB
define void @not_positive(i32 %a) {
  %c = icmp slt i32 %a, 1
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: zero:
; CHECK: .cfi_startproc
; CHECK-NEXT: bne r1, r0, .LBB
define void @zero(i32 %a) {
  %c = icmp eq i32 %a, 0
  br i1 %c, label %then, label %done, !prof !0
then:
  call void asm sideeffect "nop", ""()
  br label %done
done:
  ret void
}

!0 = !{!"branch_weights", i32 9, i32 1}
