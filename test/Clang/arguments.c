// How each kind of value travels in a call, as docs/abi.md specifies.

// RUN: %r0cc -S -emit-llvm -Xclang -no-enable-noundef-analysis %s -o - | FileCheck %s

// CHECK: target datalayout = "e-m:e-p:32:32-i64:64-n32-S64"

#define PASS(Name, ...)                                                        \
  typedef __VA_ARGS__ Name##_t;                                                \
  Name##_t Name(Name##_t x) { return x; }

// CHECK: zeroext i1 @boolean(i1 zeroext %
PASS(boolean, _Bool)
// CHECK: zeroext i8 @plain_char(i8 zeroext %
PASS(plain_char, char)
// CHECK: signext i16 @half_word(i16 signext %
PASS(half_word, short)
// CHECK: signext i7 @bits7(i7 signext %
PASS(bits7, _BitInt(7))
// CHECK: i64 @long_long(i64 %
PASS(long_long, long long)
// CHECK: double @long_double(double %
PASS(long_double, long double)
// CHECK: void @bits65(ptr {{.*}}sret({{.*}}) align 8 %{{[^,]*}}, ptr %
PASS(bits65, _BitInt(65))

// CHECK: void @empty()
PASS(empty, struct {})
// CHECK: i32 @bytes3(i32 %
PASS(bytes3, struct { char c[3]; })
// CHECK: i32 @one_float(i32 %
PASS(one_float, union { float f; })
// CHECK: [2 x i32] @bytes5([2 x i32] %
PASS(bytes5, struct { char c[5]; })
// CHECK: [2 x i32] @one_double([2 x i32] %
PASS(one_double, struct { double d; })
// CHECK: void @bytes9(ptr {{.*}}sret({{.*}}) align 1 %{{[^,]*}}, ptr %
PASS(bytes9, struct { char c[9]; })

// CHECK: [2 x i32] @complex_float([2 x i32] %
PASS(complex_float, _Complex float)
// CHECK: void @complex_double(ptr {{.*}}sret({{.*}}) align 8 %{{[^,]*}}, ptr %
PASS(complex_double, _Complex double)
// CHECK: i32 @vector4(i32 %
PASS(vector4, char __attribute__((vector_size(4))))
// CHECK: void @vector16(ptr {{.*}}sret(<4 x i32>) align 8 %{{[^,]*}}, ptr %
PASS(vector16, int __attribute__((vector_size(16))))

// The caller makes the copy, since the callee may change it.
// CHECK-LABEL: @caller(
// CHECK: call void @llvm.memcpy{{.*}}(ptr align 1 [[COPY:%[^,]*]], {{.*}}, i32 9,
// CHECK: call void @bytes9({{.*}}, ptr [[COPY]])
void caller(bytes9_t *p) { bytes9(*p); }

// va_list steps through words, with no padding before a 64-bit value.
// CHECK-LABEL: @next_double(
// CHECK-NOT: ptrmask
// CHECK: getelementptr inbounds i8, ptr [[WORDS:%[^,]*]], i32 8
// CHECK: load double, ptr [[WORDS]], align 4
double next_double(__builtin_va_list list) {
  return __builtin_va_arg(list, double);
}

// CHECK-LABEL: @next_large(
// CHECK: getelementptr inbounds i8, ptr [[WORD:%[^,]*]], i32 4
// CHECK: load ptr, ptr [[WORD]], align 4
char next_large(__builtin_va_list list) {
  return __builtin_va_arg(list, bytes9_t).c[8];
}
