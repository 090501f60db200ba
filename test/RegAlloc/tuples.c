// MVE has room for two tuples of four, and these additions name parts of three.
// Its spill code also accepts fewer classes than its arithmetic does.
// RUN: %coloring-cc --target=thumbv8.1m.main-none-eabihf -mcpu=cortex-m55 -ffreestanding -S %s -o - | FileCheck %s

// CHECK-LABEL: blend:
// CHECK-DAG:   vadd.i32
// CHECK-DAG:   vmul.i32
// CHECK:       vst43.32
// CHECK-LABEL: {{^}}f:
// CHECK:       vstrw.32 {{.*}} Spill

#include <arm_mve.h>
void blend(uint32_t *p, uint32_t *q, int n) {
  for (; n--; p += 16, q += 16) {
    uint32x4x4_t t = vld4q_u32(p), u = vld4q_u32(q);
    uint32x4x4_t r = {
        {t.val[3] + u.val[0], t.val[2] * u.val[1], t.val[1], u.val[3]}};
    vst4q_u32(p, r);
  }
}

typedef long long l2 __attribute__((vector_size(16)));
typedef double d2 __attribute__((vector_size(16)));
d2 f(l2 v) {
  d2 r = __builtin_convertvector(v, d2);
  __asm__ volatile("" : "+w"(r));
  __asm__ volatile("" ::: "q0", "q1", "q2", "q3", "q4", "q5", "q6", "q7");
  return r;
}
