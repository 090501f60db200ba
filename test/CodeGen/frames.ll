; RUN: %llc < %s | FileCheck %s
; RUN: sed 's/100000 x i8/2147483648 x i8/' %s | not %llc -o /dev/null 2>&1 \
; RUN:   | FileCheck -check-prefix=HUGE %s
; HUGE: error: {{.*}}stack frame size ({{[0-9]+}}) exceeds limit (2147483647)

declare void @use(ptr)

; CHECK-LABEL: small:
; CHECK:      subi sp, sp, 8
; CHECK-NEXT: .cfi_def_cfa sp, 8
; CHECK-NEXT: store ra, 4(sp)
; CHECK-NEXT: .cfi_offset ra, -4
; CHECK-NEXT: addi r1, sp, 0
; CHECK-NEXT: call use
; CHECK-NEXT: load ra, 4(sp)
; CHECK-NEXT: addi sp, sp, 8
; CHECK-NEXT: .cfi_def_cfa sp, 0
; CHECK-NEXT: .cfi_restore ra
; CHECK-NEXT: ret
define void @small() {
  %p = alloca i32
  call void @use(ptr %p)
  ret void
}

; CHECK-LABEL: largest_single_step:
; CHECK: subi sp, sp, 32760
; CHECK: store ra, 32756(sp)
define void @largest_single_step() {
  %p = alloca [32752 x i8]
  call void @use(ptr %p)
  ret void
}

; CHECK-LABEL: smallest_double_step:
; CHECK: subi sp, sp, 8
; CHECK: store ra, 4(sp)
; CHECK: subi sp, sp, 32760
; CHECK-NEXT: .cfi_def_cfa sp, 32768
define void @smallest_double_step() {
  %p = alloca [32753 x i8]
  call void @use(ptr %p)
  ret void
}

; The saved ra is the scratch register, even in a leaf.
; CHECK-LABEL: large:
; CHECK: store ra, 4(sp)
; CHECK: lui ra, 1
; CHECK-NEXT: ori ra, ra, 34472
; CHECK-NEXT: sub sp, sp, ra
; CHECK: lui [[BASE:r[0-9]+]], 2
; CHECK-NEXT: add [[BASE]], [[BASE]], sp
; CHECK-NEXT: store r1, -31064([[BASE]])
; CHECK: add sp, sp, ra
; CHECK: load ra, 4(sp)
define void @large(i32 %v) {
  %far = alloca i32
  %near = alloca [100000 x i8]
  store volatile i32 %v, ptr %far
  store volatile i8 0, ptr %near
  ret void
}

; CHECK-LABEL: frame_record:
; CHECK: store ra, 4(sp)
; CHECK-NEXT: store fp, 0(sp)
; CHECK: addi fp, sp, 8
; CHECK-NEXT: .cfi_def_cfa fp, 0
define void @frame_record() "frame-pointer"="all" {
  ret void
}

; CHECK-LABEL: aligned_and_dynamic:
; CHECK: andni sp, sp, 63
; CHECK-NEXT: mov r27, sp
; CHECK: addi r1, r27, 0
; CHECK: subi sp, fp, 64
define void @aligned_and_dynamic(i32 %n) {
  %fixed = alloca i32, align 64
  %dynamic = alloca i8, i32 %n
  call void @use(ptr %dynamic)
  call void @use(ptr %fixed)
  ret void
}

; CHECK-LABEL: aligned_past_the_immediate:
; CHECK: srli ra, sp, 17
; CHECK-NEXT: slli sp, ra, 17
define void @aligned_past_the_immediate() {
  %p = alloca i32, align 131072
  call void @use(ptr %p)
  ret void
}

; CHECK-LABEL: shrink_wrapped:
; CHECK: .cfi_startproc
; CHECK-NEXT: beq r1, r0
; CHECK-NEXT: subi sp, sp, 8
define void @shrink_wrapped(ptr %p) {
  %null = icmp eq ptr %p, null
  br i1 %null, label %done, label %call
call:
  call void @use(ptr %p)
  br label %done
done:
  ret void
}
