; Instructions and lists of words have a known size, so a branch crosses them.

; RUN: %llc < %s | FileCheck %s

; CHECK-LABEL: known:
; CHECK-NOT: jump
define void @known(i1 %c) {
  br i1 %c, label %body, label %end
body:
  call void asm sideeffect "1: NOP; li r0, 1 # a comment\0A\09.word 1, 2\0A# more", ""()
  br label %end
end:
  ret void
}

; CHECK-LABEL: unknown:
; CHECK: jump
define void @unknown(i1 %c) {
  br i1 %c, label %body, label %end
body:
  call void asm sideeffect ".rept 2; nop; .endr", ""()
  br label %end
end:
  ret void
}
