// Atomics of every width. Each leaves its neighbours alone.

// RUN: %execute_each(-Wno-atomic-alignment)

#include "check.h"
#include <stdatomic.h>

#define WIDTH(Type)                                                            \
  OPAQUE void test_##Type(_Atomic Type *p) {                                   \
    const Type top = (Type)1 << (8 * sizeof(Type) - 2);                        \
    Type expected = 1;                                                         \
    atomic_store(p, top - 1);                                                  \
    assert(atomic_fetch_add(p, 1) == top - 1 && atomic_load(p) == top);        \
    assert(atomic_fetch_or(p, 6) == top && atomic_fetch_and(p, 3) == top + 6); \
    assert(atomic_fetch_xor(p, 7) == 2 && atomic_fetch_sub(p, 8) == 5);        \
    assert(!atomic_compare_exchange_strong(p, &expected, 0) &&                 \
           expected == -3);                                                    \
    assert(atomic_compare_exchange_weak(p, &expected, -9));                    \
    assert(__c11_atomic_fetch_max(p, 4, memory_order_relaxed) == -9);          \
    assert(__atomic_nand_fetch((Type *)p, 5, __ATOMIC_SEQ_CST) == ~4);         \
    assert(atomic_exchange(p, -1) == ~4 && atomic_is_lock_free(p));            \
    assert(p[-1] == 0 && p[1] == 0);                                           \
  }
WIDTH(int8_t);
WIDTH(int16_t);
WIDTH(int32_t);
WIDTH(int64_t);

typedef struct {
  int x[5];
} wide;
_Atomic wide big;
_Atomic double real;
atomic_flag flag = ATOMIC_FLAG_INIT;

int main(void) {
#define TEST(Type)                                                             \
  {                                                                            \
    static _Atomic Type row[3];                                                \
    test_##Type(row + 1);                                                      \
  }
  TEST(int8_t);
  TEST(int16_t);
  TEST(int32_t);
  TEST(int64_t);

  atomic_thread_fence(memory_order_seq_cst);
  assert(!atomic_flag_test_and_set(&flag) && atomic_flag_test_and_set(&flag));
  real += 1.5, real *= 3;
  assert(real == 4.5);

  wide one = {{1, 1, 1, 1, 1}}, two = {{2, 2, 2, 2, 2}}, expected = two;
  atomic_store(&big, one);
  assert(!atomic_compare_exchange_strong(&big, &expected, two) &&
         expected.x[4] == 1);
  assert(atomic_compare_exchange_strong(&big, &expected, two));
  wide before = atomic_exchange(&big, one), after = atomic_load(&big);
  assert(before.x[4] == 2 && after.x[4] == 1);
}
