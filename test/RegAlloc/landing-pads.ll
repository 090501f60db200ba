; A handler gets only the registers that the unwinder restores, whatever the
; callee's convention preserves on a return.
; RUN: %coloring-llc -mtriple=x86_64-linux -regalloc=coloring < %s | FileCheck %s

; CHECK-LABEL: after_ms_abi:
; CHECK:       # %handler
; CHECK:       # kept in {{%rbx|%rbp|%r1[2-5]|%rax}}
define void @after_ms_abi(i64 %a) personality ptr @__gxx_personality_v0 {
  invoke win64cc void @boom() to label %done unwind label %handler
handler:
  landingpad {ptr, i32} cleanup
  call void asm sideeffect "# kept in $0", "r"(i64 %a)
  br label %done
done:
  ret void
}

; CHECK-LABEL: after_preserve_all:
; CHECK:       movsd %xmm0, {{.*}} Spill
; CHECK:       # %handler
; CHECK:       movsd {{.*}} Reload
define void @after_preserve_all(double %a) personality ptr @__gxx_personality_v0 {
  invoke preserve_allcc void @boom() to label %done unwind label %handler
handler:
  landingpad {ptr, i32} cleanup
  call void asm sideeffect "", "x"(double %a)
  br label %done
done:
  ret void
}

; Nor does it restore what this function's own caller expects to be kept.
; CHECK-LABEL: promises_more:
; CHECK:       pushq %rsi
; CHECK:       callq boom
define win64cc void @promises_more() personality ptr @__gxx_personality_v0 {
  invoke win64cc void @boom() to label %done unwind label %handler
handler:
  landingpad {ptr, i32} cleanup
  br label %done
done:
  ret void
}

declare void @boom()
declare i32 @__gxx_personality_v0(...)
