; Each immediate field at its limit, and past it.

; RUN: %llc < %s | FileCheck %s

; CHECK-LABEL: constant_0:
; CHECK: .cfi_startproc
; CHECK-NEXT: mov r1, r0
; CHECK-NEXT: ret
define i32 @constant_0() {
  ret i32 0
}

; CHECK-LABEL: constant_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: mov r1, 32767
; CHECK-NEXT: ret
define i32 @constant_32767() {
  ret i32 32767
}

; CHECK-LABEL: constant_minus_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: mov r1, -32768
; CHECK-NEXT: ret
define i32 @constant_minus_32768() {
  ret i32 -32768
}

; CHECK-LABEL: constant_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: ori r1, r0, 32768
; CHECK-NEXT: ret
define i32 @constant_32768() {
  ret i32 32768
}

; CHECK-LABEL: constant_65535:
; CHECK: .cfi_startproc
; CHECK-NEXT: ori r1, r0, 65535
; CHECK-NEXT: ret
define i32 @constant_65535() {
  ret i32 65535
}

; CHECK-LABEL: constant_65536:
; CHECK: .cfi_startproc
; CHECK-NEXT: lui r1, 1
; CHECK-NEXT: ret
define i32 @constant_65536() {
  ret i32 65536
}

; CHECK-LABEL: constant_65537:
; CHECK: .cfi_startproc
; CHECK-NEXT: lui r1, 1
; CHECK-NEXT: ori r1, r1, 1
; CHECK-NEXT: ret
define i32 @constant_65537() {
  ret i32 65537
}

; CHECK-LABEL: constant_minus_32769:
; CHECK: .cfi_startproc
; CHECK-NEXT: lui r1, 65535
; CHECK-NEXT: ori r1, r1, 32767
; CHECK-NEXT: ret
define i32 @constant_minus_32769() {
  ret i32 -32769
}

; CHECK-LABEL: constant_minus_2147483648:
; CHECK: .cfi_startproc
; CHECK-NEXT: lui r1, 32768
; CHECK-NEXT: ret
define i32 @constant_minus_2147483648() {
  ret i32 -2147483648
}

; CHECK-LABEL: add_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: addi r1, r1, 32767
; CHECK-NEXT: ret
define i32 @add_32767(i32 %a) {
  %r = add i32 %a, 32767
  ret i32 %r
}

; CHECK-LABEL: add_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: subi r1, r1, -32768
; CHECK-NEXT: ret
define i32 @add_32768(i32 %a) {
  %r = add i32 %a, 32768
  ret i32 %r
}

; CHECK-LABEL: add_32769:
; CHECK: add r1, r1, {{r[0-9]+}}
define i32 @add_32769(i32 %a) {
  %r = add i32 %a, 32769
  ret i32 %r
}

; CHECK-LABEL: add_minus_1:
; CHECK: .cfi_startproc
; CHECK-NEXT: subi r1, r1, 1
; CHECK-NEXT: ret
define i32 @add_minus_1(i32 %a) {
  %r = add i32 %a, -1
  ret i32 %r
}

; CHECK-LABEL: add_minus_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: addi r1, r1, -32768
; CHECK-NEXT: ret
define i32 @add_minus_32768(i32 %a) {
  %r = add i32 %a, -32768
  ret i32 %r
}

; CHECK-LABEL: add_minus_32769:
; CHECK: add r1, r1, {{r[0-9]+}}
define i32 @add_minus_32769(i32 %a) {
  %r = add i32 %a, -32769
  ret i32 %r
}

; CHECK-LABEL: and_65535:
; CHECK: .cfi_startproc
; CHECK-NEXT: andi r1, r1, 65535
; CHECK-NEXT: ret
define i32 @and_65535(i32 %a) {
  %r = and i32 %a, 65535
  ret i32 %r
}

; CHECK-LABEL: and_65537:
; CHECK: and r1, r1, {{r[0-9]+}}
define i32 @and_65537(i32 %a) {
  %r = and i32 %a, 65537
  ret i32 %r
}

; CHECK-LABEL: and_minus_65536:
; CHECK: .cfi_startproc
; CHECK-NEXT: andni r1, r1, 65535
; CHECK-NEXT: ret
define i32 @and_minus_65536(i32 %a) {
  %r = and i32 %a, -65536
  ret i32 %r
}

; CHECK-LABEL: and_minus_65537:
; CHECK: and r1, r1, {{r[0-9]+}}
define i32 @and_minus_65537(i32 %a) {
  %r = and i32 %a, -65537
  ret i32 %r
}

; CHECK-LABEL: or_65535:
; CHECK: .cfi_startproc
; CHECK-NEXT: ori r1, r1, 65535
; CHECK-NEXT: ret
define i32 @or_65535(i32 %a) {
  %r = or i32 %a, 65535
  ret i32 %r
}

; CHECK-LABEL: or_65536:
; CHECK: or r1, r1, {{r[0-9]+}}
define i32 @or_65536(i32 %a) {
  %r = or i32 %a, 65536
  ret i32 %r
}

; CHECK-LABEL: or_minus_2:
; CHECK: or r1, r1, {{r[0-9]+}}
define i32 @or_minus_2(i32 %a) {
  %r = or i32 %a, -2
  ret i32 %r
}

; CHECK-LABEL: xor_65535:
; CHECK: .cfi_startproc
; CHECK-NEXT: xori r1, r1, 65535
; CHECK-NEXT: ret
define i32 @xor_65535(i32 %a) {
  %r = xor i32 %a, 65535
  ret i32 %r
}

; CHECK-LABEL: xor_65536:
; CHECK: xor r1, r1, {{r[0-9]+}}
define i32 @xor_65536(i32 %a) {
  %r = xor i32 %a, 65536
  ret i32 %r
}

; CHECK-LABEL: xor_minus_1:
; CHECK: .cfi_startproc
; CHECK-NEXT: not r1, r1
; CHECK-NEXT: ret
define i32 @xor_minus_1(i32 %a) {
  %r = xor i32 %a, -1
  ret i32 %r
}

; CHECK-LABEL: shl_31:
; CHECK: .cfi_startproc
; CHECK-NEXT: slli r1, r1, 31
; CHECK-NEXT: ret
define i32 @shl_31(i32 %a) {
  %r = shl i32 %a, 31
  ret i32 %r
}

; CHECK-LABEL: lshr_31:
; CHECK: .cfi_startproc
; CHECK-NEXT: srli r1, r1, 31
; CHECK-NEXT: ret
define i32 @lshr_31(i32 %a) {
  %r = lshr i32 %a, 31
  ret i32 %r
}

; CHECK-LABEL: ashr_31:
; CHECK: .cfi_startproc
; CHECK-NEXT: srai r1, r1, 31
; CHECK-NEXT: ret
define i32 @ashr_31(i32 %a) {
  %r = ashr i32 %a, 31
  ret i32 %r
}

; CHECK-LABEL: eq_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: seqi r1, r1, 32767
; CHECK-NEXT: ret
define i1 @eq_32767(i32 %a) {
  %r = icmp eq i32 %a, 32767
  ret i1 %r
}

; CHECK-LABEL: eq_32769:
; CHECK: seq r1, r1, {{r[0-9]+}}
define i1 @eq_32769(i32 %a) {
  %r = icmp eq i32 %a, 32769
  ret i1 %r
}

; CHECK-LABEL: eq_minus_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: seqi r1, r1, -32768
; CHECK-NEXT: ret
define i1 @eq_minus_32768(i32 %a) {
  %r = icmp eq i32 %a, -32768
  ret i1 %r
}

; CHECK-LABEL: eq_minus_32769:
; CHECK: seq r1, r1, {{r[0-9]+}}
define i1 @eq_minus_32769(i32 %a) {
  %r = icmp eq i32 %a, -32769
  ret i1 %r
}

; CHECK-LABEL: ne_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: snei r1, r1, 32767
; CHECK-NEXT: ret
define i1 @ne_32767(i32 %a) {
  %r = icmp ne i32 %a, 32767
  ret i1 %r
}

; CHECK-LABEL: ne_32769:
; CHECK: sne r1, r1, {{r[0-9]+}}
define i1 @ne_32769(i32 %a) {
  %r = icmp ne i32 %a, 32769
  ret i1 %r
}

; CHECK-LABEL: ne_minus_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: snei r1, r1, -32768
; CHECK-NEXT: ret
define i1 @ne_minus_32768(i32 %a) {
  %r = icmp ne i32 %a, -32768
  ret i1 %r
}

; CHECK-LABEL: ne_minus_32769:
; CHECK: sne r1, r1, {{r[0-9]+}}
define i1 @ne_minus_32769(i32 %a) {
  %r = icmp ne i32 %a, -32769
  ret i1 %r
}

; CHECK-LABEL: slt_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: slti r1, r1, 32767
; CHECK-NEXT: ret
define i1 @slt_32767(i32 %a) {
  %r = icmp slt i32 %a, 32767
  ret i1 %r
}

; CHECK-LABEL: slt_32769:
; CHECK: slt r1, r1, {{r[0-9]+}}
define i1 @slt_32769(i32 %a) {
  %r = icmp slt i32 %a, 32769
  ret i1 %r
}

; CHECK-LABEL: slt_minus_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: slti r1, r1, -32767
; CHECK-NEXT: ret
define i1 @slt_minus_32767(i32 %a) {
  %r = icmp slt i32 %a, -32767
  ret i1 %r
}

; CHECK-LABEL: slt_minus_32769:
; CHECK: slt r1, r1, {{r[0-9]+}}
define i1 @slt_minus_32769(i32 %a) {
  %r = icmp slt i32 %a, -32769
  ret i1 %r
}

; CHECK-LABEL: ult_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: sltiu r1, r1, 32767
; CHECK-NEXT: ret
define i1 @ult_32767(i32 %a) {
  %r = icmp ult i32 %a, 32767
  ret i1 %r
}

; CHECK-LABEL: ult_32769:
; CHECK: sltu r1, r1, {{r[0-9]+}}
define i1 @ult_32769(i32 %a) {
  %r = icmp ult i32 %a, 32769
  ret i1 %r
}

; CHECK-LABEL: ult_minus_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: sltiu r1, r1, -32768
; CHECK-NEXT: ret
define i1 @ult_minus_32768(i32 %a) {
  %r = icmp ult i32 %a, -32768
  ret i1 %r
}

; CHECK-LABEL: ult_minus_32769:
; CHECK: sltu r1, r1, {{r[0-9]+}}
define i1 @ult_minus_32769(i32 %a) {
  %r = icmp ult i32 %a, -32769
  ret i1 %r
}

; CHECK-LABEL: offset_32767:
; CHECK: .cfi_startproc
; CHECK-NEXT: loadbu r1, 32767(r1)
; CHECK-NEXT: ret
define i8 @offset_32767(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 32767
  %r = load i8, ptr %q
  ret i8 %r
}

; CHECK-LABEL: offset_minus_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: loadbu r1, -32768(r1)
; CHECK-NEXT: ret
define i8 @offset_minus_32768(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 -32768
  %r = load i8, ptr %q
  ret i8 %r
}

; CHECK-LABEL: offset_32768:
; CHECK: .cfi_startproc
; CHECK-NEXT: subi [[BASE:r[0-9]+]], r1, -32768
; CHECK-NEXT: loadbu r1, 0([[BASE]])
; CHECK-NEXT: ret
define i8 @offset_32768(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 32768
  %r = load i8, ptr %q
  ret i8 %r
}

; CHECK-LABEL: offset_minus_32769:
; CHECK: lui [[HIGH:r[0-9]+]], 65535
; CHECK: add [[BASE:r[0-9]+]], r1, [[HIGH]]
; CHECK: loadbu r1, 32767([[BASE]])
define i8 @offset_minus_32769(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 -32769
  %r = load i8, ptr %q
  ret i8 %r
}
