; Tuples and pairs stay in the registers in which their parts come and go.
; RUN: split-file %s %t
; RUN: %coloring-llc -regalloc=coloring -mtriple=aarch64 -asm-verbose=false < %t/neon.ll | FileCheck %t/neon.ll
; RUN: %coloring-llc -regalloc=coloring -mtriple=armv7a-none-eabihf -mattr=+neon -asm-verbose=false < %t/quad.ll | FileCheck %t/quad.ll
; RUN: %coloring-llc -regalloc=coloring -mtriple=avr -mcpu=atmega328 -asm-verbose=false < %t/avr.ll | FileCheck %t/avr.ll

;--- neon.ll
; CHECK-LABEL: put:
; CHECK-NEXT:  st3 { v0.4s, v1.4s, v2.4s }, [x0]
; CHECK-NEXT:  ret
define void @put(ptr %p, <4 x i32> %a, <4 x i32> %b, <4 x i32> %c) nounwind {
  call void @llvm.aarch64.neon.st3.v4i32.p0(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, ptr %p)
  ret void
}

; CHECK-LABEL: get:
; CHECK-NEXT:  ld3 { v0.4s, v1.4s, v2.4s }, [x0]
; CHECK-NEXT:  ret
define {<4 x i32>, <4 x i32>, <4 x i32>} @get(ptr %p) nounwind {
  %all = call {<4 x i32>, <4 x i32>, <4 x i32>} @llvm.aarch64.neon.ld3.v4i32.p0(ptr %p)
  ret {<4 x i32>, <4 x i32>, <4 x i32>} %all
}

; Here the parts have to change places, so the tuple is built elsewhere.
; CHECK-LABEL: swapped:
; CHECK:       mov
; CHECK-NOT:   { v0.4s, v1.4s }
; CHECK:       ret
define void @swapped(ptr %p, <4 x i32> %a, <4 x i32> %b) nounwind {
  call void @llvm.aarch64.neon.st2.v4i32.p0(<4 x i32> %b, <4 x i32> %a, ptr %p)
  ret void
}

;--- quad.ll
; CHECK-LABEL: halves:
; CHECK-NOT:   {{vmov|vorr}}
; CHECK:       vst1.64 {d0, d1}
define void @halves(ptr %p, <2 x i32> %a, <2 x i32> %b) nounwind {
  %both = shufflevector <2 x i32> %a, <2 x i32> %b, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i32> %both, ptr %p, align 8
  ret void
}

;--- avr.ll
; The second argument comes in callee-saved registers, and can stay there.
; CHECK-LABEL:   flip:
; CHECK-NOT:     {{push|mov}}
; CHECK-COUNT-8: eor
; CHECK-NEXT:    ret
define i64 @flip(i64 %a, i64 %b) {
  %c = xor i64 %a, %b
  ret i64 %c
}
