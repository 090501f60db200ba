; A result takes its input's register where that makes the instruction shorter.
; RUN: %coloring-llc -regalloc=coloring -mtriple=riscv32 -mattr=+c -riscv-no-aliases < %s | FileCheck %s --check-prefix=SHORT
; RUN: %coloring-llc -regalloc=coloring -mtriple=riscv32 -mattr=+c -riscv-no-aliases -coloring-disable=shorten < %s | FileCheck %s --check-prefix=LONG

; SHORT: c.xor
; SHORT: c.and
; LONG:  {{[[:space:]](xor|and)[[:space:]]}}
define void @mix(ptr %p, ptr %q, ptr %r) {
  %a = load volatile i32, ptr %p
  %b = load volatile i32, ptr %q
  %c = load volatile i32, ptr %r
  %d = load volatile i32, ptr %r
  store volatile i32 %a, ptr %q
  %x = xor i32 %d, %c
  store volatile i32 %x, ptr %q
  store volatile i32 %b, ptr %r
  %y = and i32 %x, %c
  store volatile i32 %y, ptr %p
  ret void
}
