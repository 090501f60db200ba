; Shapes that the optimiser can make, written to the IR contract.

; RUN: r0-llc -verify-machineinstrs %s -o - | FileCheck %s

declare void @__r0_sreg_begin(ptr)
declare void @__r0_sreg_end(ptr)
declare void @__r0_sreg_request(ptr, ptr, ptr, i32)
declare i32 @__r0_sreg_wait(ptr)
declare void @work()
declare void @start(ptr nocapture)

; A wait on either of two cleans neither.
; CHECK-LABEL: merged_wait:
; CHECK:       swait
; CHECK-NEXT:  call work
; CHECK-NEXT:  sclear -16(ssp)
; CHECK-NEXT:  sclear -8(ssp)
define void @merged_wait(i1 %c) nounwind {
  %a = alloca [2 x i32]
  %b = alloca [2 x i32]
  call void @__r0_sreg_begin(ptr %a)
  call void @__r0_sreg_begin(ptr %b)
  call void @__r0_sreg_request(ptr %a, ptr null, ptr null, i32 0)
  call void @__r0_sreg_request(ptr %b, ptr null, ptr null, i32 0)
  %either = select i1 %c, ptr %a, ptr %b
  call i32 @__r0_sreg_wait(ptr %either)
  call void @work()
  call void @__r0_sreg_end(ptr %b)
  call void @__r0_sreg_end(ptr %a)
  ret void
}

; Not captured does not mean idle. A return ends every scope.
; CHECK-LABEL: left_in_flight:
; CHECK:       call start
; CHECK-NEXT:  call work
; CHECK-NEXT:  sclear -8(ssp)
define void @left_in_flight() nounwind {
  %r = alloca [2 x i32]
  call void @__r0_sreg_begin(ptr %r)
  call void @start(ptr %r)
  call void @work()
  ret void
}

; A capture that was hoisted out of the scope still counts inside it.
; CHECK-LABEL: hoisted_capture:
; CHECK:       Loop Header
; CHECK:       addi ssp, ssp, 8
; CHECK-NEXT:  call work
; CHECK-NEXT:  sclear -8(ssp)
; CHECK-NEXT:  addi ssp, ssp, -8
; CHECK-NEXT:  call work
define void @hoisted_capture(ptr %place) nounwind {
  %r = alloca [2 x i32]
  store ptr %r, ptr %place
  br label %loop
loop:
  call void @__r0_sreg_begin(ptr %r)
  call void @work()
  call void @__r0_sreg_end(ptr %r)
  call void @work()
  br label %loop
}

; SRegs that are compared cannot share a slot.
; CHECK-LABEL: compared:
; CHECK:       addi ssp, ssp, 16
define i1 @compared() nounwind {
  %a = alloca [2 x i32]
  %b = alloca [2 x i32]
  call void @__r0_sreg_begin(ptr %a)
  call void @__r0_sreg_begin(ptr %b)
  %same = icmp eq ptr %a, %b
  ret i1 %same
}

; CHECK: .sreg_granule 1
