// What clang and the tagging pass give the optimiser.

// RUN: %r0cc -w -O0 -ftrivial-auto-var-init=pattern -fdiscard-value-names \
// RUN:   -S -emit-llvm %s -o - \
// RUN:   | FileCheck %s --implicit-check-not='call void @llvm.var.annotation'

#include <r0/sreg.h>

void use(SRegRef);

// CHECK-LABEL: @scoped(
// CHECK:       [[R:%[0-9]+]] = alloca [1 x %r0.sreg]
// CHECK-NEXT:  call void @use(ptr noundef null)
// CHECK-NEXT:  call void @__r0_sreg_begin(ptr [[R]]), !r0.sreg
// CHECK-NOT:   {{store|memcpy|memset}}
// CHECK:       call void @__r0_sreg_end(ptr noundef [[R]])
// CHECK-NEXT:  call void @use(ptr noundef null)
void scoped(void) {
  use(0);
  {
    SReg r;
    sreg_init(r);
    use(r);
  }
  use(0);
}

// CHECK-LABEL: @bypassed(
// CHECK:       [[R:%[0-9]+]] = alloca [2 x [1 x %r0.sreg]]
// CHECK-NEXT:  call void @__r0_sreg_begin(ptr [[R]])
// CHECK:       call void @use(ptr noundef null)
// CHECK-NEXT:  call void @__r0_sreg_end(ptr [[R]])
// CHECK-NEXT:  ret void
void bypassed(void) {
  goto inside;
  {
    SReg r[2];
  inside:
    use(r[1]);
  }
  use(0);
}

// CHECK-LABEL: @member(
// CHECK-NOT:   __r0_sreg_begin
// CHECK:       call void @llvm.memset{{.*}}, i8 0, i64 8,
// CHECK:       ret void
void member(void) {
  struct {
    SReg r;
  } word;
  sreg_init(word.r);
}

// CHECK: !{i32 1, !"r0-sreg-granule", i32 1}
