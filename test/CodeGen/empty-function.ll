; A function that is only `unreachable` must not run into the next.

; RUN: %llc < %s | FileCheck %s

; CHECK-LABEL: undefined:
; CHECK: trap 0
define void @undefined() {
  unreachable
}

; CHECK-LABEL: returns:
; CHECK-NOT: trap
define void @returns() {
  ret void
}
