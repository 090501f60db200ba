; RUN: split-file %s %t
; RUN: %llc < %t/near.ll | FileCheck %s
; RUN: %llc -filetype=obj < %t/near.ll -o %t/near.o
; RUN: not %llc -filetype=obj < %t/far.ll -o /dev/null 2>&1 | FileCheck -check-prefix=FAR %s

;--- near.ll
; CHECK-LABEL: at_limit:
; CHECK: beq r1, r2, [[DONE:.LBB.*]]
; CHECK-NOT: jump
; CHECK: [[DONE]]:
define void @at_limit(i32 %a, i32 %b) {
  %c = icmp ne i32 %a, %b
  br i1 %c, label %then, label %done
then:
  call void asm sideeffect ".space 131064", ""()
  br label %done
done:
  ret void
}

; CHECK-LABEL: past_limit:
; CHECK: bne r1, r2, [[THEN:.LBB.*]]
; CHECK-NEXT: jump [[DONE:.LBB.*]]
; CHECK-NEXT: [[THEN]]:
; CHECK: [[DONE]]:
define void @past_limit(i32 %a, i32 %b) {
  %c = icmp ne i32 %a, %b
  br i1 %c, label %then, label %done
then:
  call void asm sideeffect ".space 131068", ""()
  br label %done
done:
  ret void
}

;--- far.ll
; FAR: error: jump offset 134217732 is out of range
define void @huge(i32 %a, i32 %b) {
  %c = icmp ne i32 %a, %b
  br i1 %c, label %then, label %done
then:
  call void asm sideeffect ".space 134217728", ""()
  br label %done
done:
  ret void
}
