; RUN: not %llc < %s -o /dev/null 2>&1 | FileCheck %s
; RUN: not %llc -O0 < %s -o /dev/null 2>&1 | FileCheck %s

declare void @callee()

; CHECK: function eh_return {{.*}}: R0 does not support llvm.eh.return.i32
define void @eh_return(ptr %handler) {
  call void @llvm.eh.return.i32(i32 0, ptr %handler)
  unreachable
}

; CHECK: function stack_map {{.*}}: R0 does not support llvm.experimental.stackmap
define i32 @stack_map(i32 %x, i1 %recorded) {
entry:
  br i1 %recorded, label %record, label %done
record:
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 1, i32 0, i32 %x)
  br label %done
done:
  %result = phi i32 [ 0, %entry ], [ %x, %record ]
  ret i32 %result
}

; CHECK: function deopt {{.*}}: R0 does not support deoptimisation
define void @deopt(i32 %x) {
  call void @callee() [ "deopt"(i32 %x) ]
  ret void
}

; CHECK: function trampoline {{.*}}: R0 does not support llvm.init.trampoline
define void @trampoline(ptr %code) {
  call void @llvm.init.trampoline(ptr %code, ptr @callee, ptr null)
  ret void
}

; CHECK: function foreign {{.*}}: R0 does not support llvm.x86.sse2.pause
define void @foreign() {
  call void @llvm.x86.sse2.pause()
  ret void
}

; CHECK: function split {{.*}}: R0 does not support split stacks
define void @split() "split-stack" {
  call void @callee()
  ret void
}
