; RUN: split-file %s %t
; RUN: %llc < %t/good.ll | FileCheck %s
; RUN: not %llc < %t/bad.ll -o /dev/null 2>&1 | FileCheck -check-prefix=BAD %s

;--- good.ll
; CHECK-LABEL: constants:
; CHECK: subi r1, r0, -32768
; CHECK: ori r1, r1, 65535
; CHECK: slli r1, r1, 31
define void @constants() {
  call void asm "subi r1, ${0:z}, $1; ori r1, r1, $2; slli r1, r1, $3",
                "J,I,K,L,~{r1}"(i32 0, i32 -32768, i32 65535, i32 31)
  ret void
}

; CHECK-LABEL: pair:
; CHECK: rdcycle r1, r2
define i64 @pair() {
  %r = call i64 asm "rdcycle ${0:L}, ${0:H}", "=r"()
  ret i64 %r
}

; CHECK-LABEL: memory:
; CHECK: load r5, 0(r1)
; CHECK: mov r1, r5
define i32 @memory(ptr %p) {
  %r = call i32 asm "load $0, $1", "={r5},*m"(ptr elementtype(i32) %p)
  ret i32 %r
}

; CHECK-LABEL: clobbers:
; CHECK-DAG: store ra,
; CHECK-DAG: store fp,
define void @clobbers() {
  call void asm sideeffect "", "~{r28},~{ra}"()
  ret void
}

; CHECK-LABEL: stack_pointer:
; CHECK: mov r1, sp
define i32 @stack_pointer() {
  %r = call i32 @llvm.read_register.i32(metadata !{!"sp"})
  ret i32 %r
}

;--- bad.ll
; BAD: error: {{.*}}constraint 'I'
; BAD: error: {{.*}}constraint 'J'
; BAD: error: {{.*}}constraint 'K'
; BAD: error: {{.*}}constraint 'L'
; BAD: error: couldn't allocate input reg for constraint '{r31}'
; BAD: error: couldn't allocate input reg for constraint '{r32}'
define void @constraints() {
  call void asm sideeffect "", "I"(i32 32768)
  call void asm sideeffect "", "J"(i32 1)
  call void asm sideeffect "", "K"(i32 65536)
  call void asm sideeffect "", "L"(i32 32)
  call void asm sideeffect "", "{r31}"(i64 1)
  call void asm sideeffect "", "{r32}"(i32 1)
  ret void
}

; BAD: error: {{.*}}'r5' cannot be a global register variable
define i32 @allocatable() {
  %r = call i32 @llvm.read_register.i32(metadata !{!"r5"})
  ret i32 %r
}
