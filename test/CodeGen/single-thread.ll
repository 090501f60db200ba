; RUN: %llc < %s | FileCheck --implicit-check-not=call %s
; RUN: %llc -O0 < %s | FileCheck --implicit-check-not=call %s

@counter = thread_local global i32 0

; CHECK-LABEL: increment:
; CHECK: load {{.*}}%lo(counter)
; CHECK: store {{.*}}%lo(counter)
define i32 @increment() {
  %p = call ptr @llvm.threadlocal.address.p0(ptr @counter)
  %r = atomicrmw add ptr %p, i32 1 seq_cst
  fence seq_cst
  ret i32 %r
}

; An interrupt handler may set the flag, so the load stays in the loop.
; CHECK-LABEL: spin:
; CHECK: [[LOOP:.LBB[0-9_]+]]:
; CHECK: loadbu
; CHECK: beq {{.*}}[[LOOP]]
define void @spin(ptr dereferenceable(1) %flag) {
  br label %loop
loop:
  %v = load atomic i8, ptr %flag monotonic, align 1
  %clear = icmp eq i8 %v, 0
  br i1 %clear, label %loop, label %done
done:
  ret void
}

; CHECK: {{[[:blank:]]}}.bss
; CHECK: counter:
