; One operation is one instruction, under every tiling.

; RUN: %llc < %s | FileCheck %s
; RUN: %llc -r0-tiling=munch < %s | FileCheck %s
; RUN: %llc -r0-tiling=naive < %s | FileCheck %s

; CHECK-LABEL: add:
; CHECK: .cfi_startproc
; CHECK-NEXT: add r1, r1, r2
; CHECK-NEXT: ret
define i32 @add(i32 %a, i32 %b) {
  %r = add i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: sub:
; CHECK: .cfi_startproc
; CHECK-NEXT: sub r1, r1, r2
; CHECK-NEXT: ret
define i32 @sub(i32 %a, i32 %b) {
  %r = sub i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: mul:
; CHECK: .cfi_startproc
; CHECK-NEXT: mul r1, r1, r2
; CHECK-NEXT: ret
define i32 @mul(i32 %a, i32 %b) {
  %r = mul i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: sdiv:
; CHECK: .cfi_startproc
; CHECK-NEXT: div r1, r1, r2
; CHECK-NEXT: ret
define i32 @sdiv(i32 %a, i32 %b) {
  %r = sdiv i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: udiv:
; CHECK: .cfi_startproc
; CHECK-NEXT: divu r1, r1, r2
; CHECK-NEXT: ret
define i32 @udiv(i32 %a, i32 %b) {
  %r = udiv i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: srem:
; CHECK: .cfi_startproc
; CHECK-NEXT: rem r1, r1, r2
; CHECK-NEXT: ret
define i32 @srem(i32 %a, i32 %b) {
  %r = srem i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: urem:
; CHECK: .cfi_startproc
; CHECK-NEXT: remu r1, r1, r2
; CHECK-NEXT: ret
define i32 @urem(i32 %a, i32 %b) {
  %r = urem i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: and:
; CHECK: .cfi_startproc
; CHECK-NEXT: and r1, r1, r2
; CHECK-NEXT: ret
define i32 @and(i32 %a, i32 %b) {
  %r = and i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: or:
; CHECK: .cfi_startproc
; CHECK-NEXT: or r1, r1, r2
; CHECK-NEXT: ret
define i32 @or(i32 %a, i32 %b) {
  %r = or i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: xor:
; CHECK: .cfi_startproc
; CHECK-NEXT: xor r1, r1, r2
; CHECK-NEXT: ret
define i32 @xor(i32 %a, i32 %b) {
  %r = xor i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: shl:
; CHECK: .cfi_startproc
; CHECK-NEXT: sll r1, r1, r2
; CHECK-NEXT: ret
define i32 @shl(i32 %a, i32 %b) {
  %r = shl i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: lshr:
; CHECK: .cfi_startproc
; CHECK-NEXT: srl r1, r1, r2
; CHECK-NEXT: ret
define i32 @lshr(i32 %a, i32 %b) {
  %r = lshr i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: ashr:
; CHECK: .cfi_startproc
; CHECK-NEXT: sra r1, r1, r2
; CHECK-NEXT: ret
define i32 @ashr(i32 %a, i32 %b) {
  %r = ashr i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: eq:
; CHECK: .cfi_startproc
; CHECK-NEXT: seq r1, r1, r2
; CHECK-NEXT: ret
define i1 @eq(i32 %a, i32 %b) {
  %r = icmp eq i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: ne:
; CHECK: .cfi_startproc
; CHECK-NEXT: sne r1, r1, r2
; CHECK-NEXT: ret
define i1 @ne(i32 %a, i32 %b) {
  %r = icmp ne i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: slt:
; CHECK: .cfi_startproc
; CHECK-NEXT: slt r1, r1, r2
; CHECK-NEXT: ret
define i1 @slt(i32 %a, i32 %b) {
  %r = icmp slt i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: sge:
; CHECK: .cfi_startproc
; CHECK-NEXT: sge r1, r1, r2
; CHECK-NEXT: ret
define i1 @sge(i32 %a, i32 %b) {
  %r = icmp sge i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: sgt:
; CHECK: .cfi_startproc
; CHECK-NEXT: slt r1, r2, r1
; CHECK-NEXT: ret
define i1 @sgt(i32 %a, i32 %b) {
  %r = icmp sgt i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: sle:
; CHECK: .cfi_startproc
; CHECK-NEXT: sge r1, r2, r1
; CHECK-NEXT: ret
define i1 @sle(i32 %a, i32 %b) {
  %r = icmp sle i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: ult:
; CHECK: .cfi_startproc
; CHECK-NEXT: sltu r1, r1, r2
; CHECK-NEXT: ret
define i1 @ult(i32 %a, i32 %b) {
  %r = icmp ult i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: uge:
; CHECK: .cfi_startproc
; CHECK-NEXT: sgeu r1, r1, r2
; CHECK-NEXT: ret
define i1 @uge(i32 %a, i32 %b) {
  %r = icmp uge i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: ugt:
; CHECK: .cfi_startproc
; CHECK-NEXT: sltu r1, r2, r1
; CHECK-NEXT: ret
define i1 @ugt(i32 %a, i32 %b) {
  %r = icmp ugt i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: ule:
; CHECK: .cfi_startproc
; CHECK-NEXT: sgeu r1, r2, r1
; CHECK-NEXT: ret
define i1 @ule(i32 %a, i32 %b) {
  %r = icmp ule i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: mulh:
; CHECK: .cfi_startproc
; CHECK-NEXT: mulh r1, r1, r2
; CHECK-NEXT: ret
define i32 @mulh(i32 %a, i32 %b) {
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %p = mul i64 %x, %y
  %h = lshr i64 %p, 32
  %r = trunc i64 %h to i32
  ret i32 %r
}

; CHECK-LABEL: mulhu:
; CHECK: .cfi_startproc
; CHECK-NEXT: mulhu r1, r1, r2
; CHECK-NEXT: ret
define i32 @mulhu(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %p = mul i64 %x, %y
  %h = lshr i64 %p, 32
  %r = trunc i64 %h to i32
  ret i32 %r
}

; CHECK-LABEL: loadb:
; CHECK: .cfi_startproc
; CHECK-NEXT: loadb r1, 0(r1)
; CHECK-NEXT: ret
define i32 @loadb(ptr %p) {
  %v = load i8, ptr %p
  %r = sext i8 %v to i32
  ret i32 %r
}

; CHECK-LABEL: loadbu:
; CHECK: .cfi_startproc
; CHECK-NEXT: loadbu r1, 0(r1)
; CHECK-NEXT: ret
define i32 @loadbu(ptr %p) {
  %v = load i8, ptr %p
  %r = zext i8 %v to i32
  ret i32 %r
}

; CHECK-LABEL: loadh:
; CHECK: .cfi_startproc
; CHECK-NEXT: loadh r1, 0(r1)
; CHECK-NEXT: ret
define i32 @loadh(ptr %p) {
  %v = load i16, ptr %p
  %r = sext i16 %v to i32
  ret i32 %r
}

; CHECK-LABEL: loadhu:
; CHECK: .cfi_startproc
; CHECK-NEXT: loadhu r1, 0(r1)
; CHECK-NEXT: ret
define i32 @loadhu(ptr %p) {
  %v = load i16, ptr %p
  %r = zext i16 %v to i32
  ret i32 %r
}

; CHECK-LABEL: storeb_zero:
; CHECK: .cfi_startproc
; CHECK-NEXT: storeb r0, 0(r1)
; CHECK-NEXT: ret
define void @storeb_zero(ptr %p) {
  store i8 0, ptr %p
  ret void
}

; CHECK-LABEL: storeh_zero:
; CHECK: .cfi_startproc
; CHECK-NEXT: storeh r0, 0(r1)
; CHECK-NEXT: ret
define void @storeh_zero(ptr %p) {
  store i16 0, ptr %p
  ret void
}

; CHECK-LABEL: store_zero:
; CHECK: .cfi_startproc
; CHECK-NEXT: store r0, 0(r1)
; CHECK-NEXT: ret
define void @store_zero(ptr %p) {
  store i32 0, ptr %p
  ret void
}

; CHECK-LABEL: negate:
; CHECK: .cfi_startproc
; CHECK-NEXT: neg r1, r1
; CHECK-NEXT: ret
define i32 @negate(i32 %a) {
  %r = sub i32 0, %a
  ret i32 %r
}
