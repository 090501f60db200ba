// The sizes, alignments and macros of docs/abi.md.

// RUN: %r0cc -fsyntax-only -Xclang -verify %s
// expected-no-diagnostics

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#define SIZE(Type, Bytes)                                                      \
  _Static_assert(sizeof(Type) == Bytes && _Alignof(Type) == Bytes, #Type)
SIZE(_Bool, 1);
SIZE(short, 2);
SIZE(_Float16, 2);
SIZE(int, 4);
SIZE(long, 4);
SIZE(void *, 4);
SIZE(float, 4);
SIZE(long long, 8);
SIZE(double, 8);
SIZE(long double, 8);
enum small { One };
SIZE(enum small, 4);
_Static_assert(_Alignof(max_align_t) == 8 && __BIGGEST_ALIGNMENT__ == 8, "");

#define SAME(A, B) _Static_assert(__builtin_types_compatible_p(A, B), #A)
SAME(size_t, unsigned);
SAME(ptrdiff_t, int);
SAME(intptr_t, int);
SAME(wchar_t, int);
SAME(int32_t, int);
SAME(__builtin_va_list, void *);

_Static_assert((char)-1 == 255, "char is unsigned");
_Static_assert((__R0__) && (__r0__) && (__ELF__), "");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "");
_Static_assert(ATOMIC_LLONG_LOCK_FREE == 2, "");
