; x86 allocates and configures its tiles first, but only if -regalloc is not given.
; RUN: %coloring-llc -coloring-as-default -pass-remarks-missed=regalloc %s -o - 2>%t.remarks | FileCheck %s
; RUN: FileCheck %s --check-prefix=OURS < %t.remarks
; OURS: spilled %{{[0-9]+}} at a cost of

; RUN: rm -f %t.s
; RUN: not %coloring-llc -regalloc=coloring %s -o %t.s 2>&1 | FileCheck %s --check-prefix=NAMED
; RUN: not %coloring-llc -regalloc=coloring -coloring-as-default %s -o %t.s 2>&1 | FileCheck %s --check-prefix=NAMED
; RUN: not ls %t.s
; NAMED: error: {{.*}} in function product {{.*}}: LLVM does not configure AMX tiles when -regalloc is given: pass -coloring-as-default in its place

; RUN: not %coloring-llc -coloring-as-default -O0 %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=O0
; O0: -coloring-as-default needs -optimize-regalloc at -O0

target triple = "x86_64-linux-gnu"

; CHECK-LABEL: product:
; CHECK:       ldtilecfg
; CHECK-DAG:   tileloadd (%rdi,{{.*}}), [[A:%tmm[0-7]]]
; CHECK-DAG:   tileloadd (%rsi,{{.*}}), [[B:%tmm[0-7]]]
; CHECK-DAG:   tilezero [[C:%tmm[0-7]]]
; CHECK:       tdpbssd [[B]], [[A]], [[C]]
; CHECK:       tilestored [[C]], (%rdi,
define float @product(ptr %p, ptr %q, float %kept) "target-features"="+amx-tile,+amx-int8" {
  %a = call x86_amx @llvm.x86.tileloadd64.internal(i16 8, i16 32, ptr %p, i64 64)
  %b = call x86_amx @llvm.x86.tileloadd64.internal(i16 8, i16 32, ptr %q, i64 64)
  %c = call x86_amx @llvm.x86.tilezero.internal(i16 8, i16 32)
  %d = call x86_amx @llvm.x86.tdpbssd.internal(i16 8, i16 32, i16 32, x86_amx %c, x86_amx %a, x86_amx %b)
  call void @llvm.x86.tilestored64.internal(i16 8, i16 32, ptr %p, i64 64, x86_amx %d)
  call void @other()
  ret float %kept
}

declare void @other()
