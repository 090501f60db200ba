; movem reads and writes at one moment, and moves one aligned word.

; RUN: %llc < %s | FileCheck --implicit-check-not=movem %s
; RUN: %llc -r0-tiling=munch < %s | FileCheck --implicit-check-not=movem %s

define void @volatile_source(ptr %p, ptr %q) {
  %v = load volatile i32, ptr %q
  store i32 %v, ptr %p
  ret void
}

define void @volatile_destination(ptr %p, ptr %q) {
  %v = load i32, ptr %q
  store volatile i32 %v, ptr %p
  ret void
}

define void @atomic_source(ptr %p, ptr %q) {
  %v = load atomic i32, ptr %q monotonic, align 4
  store i32 %v, ptr %p
  ret void
}

define void @unaligned(ptr %p, ptr %q) {
  %v = load i32, ptr %q, align 2
  store i32 %v, ptr %p
  ret void
}

define void @halfword(ptr %p, ptr %q) {
  %v = load i16, ptr %q, align 4
  store i16 %v, ptr %p, align 4
  ret void
}

define i32 @value_used_again(ptr %p, ptr %q) {
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  ret i32 %v
}

define void @source_overwritten_between(ptr %p, ptr %q, ptr %r) {
  %v = load i32, ptr %q
  store i32 0, ptr %r
  store i32 %v, ptr %p
  ret void
}

declare void @change()

define void @call_between(ptr %p, ptr %q) {
  %v = load i32, ptr %q
  call void @change()
  store i32 %v, ptr %p
  ret void
}

; CHECK-LABEL: swap:
; CHECK: load [[OLD:r[0-9]+]], 0(r1)
; CHECK-NEXT: movem (r1), (r2)
; CHECK-NEXT: store [[OLD]], 0(r2)
define void @swap(ptr %p, ptr %q) {
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  store i32 %b, ptr %p
  store i32 %a, ptr %q
  ret void
}

; CHECK-LABEL: source_overwritten_after:
; CHECK: movem (r1), (r2)
; CHECK-NEXT: store r0, 0(r2)
define void @source_overwritten_after(ptr %p, ptr %q) {
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  store i32 0, ptr %q
  ret void
}
