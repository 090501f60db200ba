; Fast would reload nothing into r2, the selector's register, although no one
; reads the selector.

; RUN: r0-llc -regalloc=fast -r0-allocatable-regs=6 -coloring-verify -verify-machineinstrs %s -o - \
; RUN:   | FileCheck %s

declare void @work()
declare void @take(i32, i32, i32)
declare i32 @__gxx_personality_v0(...)

; CHECK: # %pad
; CHECK: load r2, {{[0-9]+}}(sp)
; CHECK: call take
define void @pass_on(i32 %a, i32 %b, i32 %c) personality ptr @__gxx_personality_v0 {
  invoke void @work() to label %done unwind label %pad
pad:
  %unread = landingpad { ptr, i32 } catch ptr null
  call void @take(i32 %a, i32 %b, i32 %c)
  br label %done
done:
  ret void
}
