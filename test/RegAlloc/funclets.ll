; A funclet leaves by its return, so what it computes after its last call still
; reaches the next handler. LLVM's machine verifier takes the call for the exit,
; and rejects this function before any allocator runs.
; RUN: llc -load=%coloring_plugin -coloring-verify -mtriple=x86_64-pc-windows-msvc -regalloc=coloring < %s | FileCheck %s

; CHECK:      movl [[SLOT:-[0-9]+.%rbp.]], %eax {{.*}} Reload
; CHECK:      callq now
; CHECK-NEXT: movl %eax, [[SLOT]] {{.*}} Spill
; CHECK:      CLEANUPRET
define i32 @attempt() personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @risky() to label %done unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  %total = call i32 @now() ["funclet"(token %pad)]
  cleanupret from %pad unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %catch] unwind to caller
catch:
  %any = catchpad within %switch [ptr null, i32 64, ptr null]
  catchret from %any to label %caught
caught:
  ret i32 %total
done:
  ret i32 0
}

declare void @risky()
declare i32 @now()
declare i32 @__CxxFrameHandler3(...)
