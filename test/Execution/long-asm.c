// A branch crosses inline assembly whose text does not show its size.

// RUN: %python -c "print(end='\0' * 160000)" > %t.bin
// RUN: echo ".space 160000" > %t.inc
// RUN: %execute_each(-DBASE='"%t"')

#include "check.h"

asm(".macro bulk\n.space 160000\n.endm\n.equ BULK, 160000");

#define CROSS(Name, Text, ...)                                                 \
  OPAQUE int Name(int enter) {                                                 \
    if (__builtin_expect(enter, 1)) {                                          \
      asm volatile("jump 1f\n" Text "\n1:" ::__VA_ARGS__);                     \
      enter += hide(2);                                                        \
    }                                                                          \
    return enter + hide(1);                                                    \
  }                                                                            \
  __attribute__((constructor)) static void check_##Name(void) {                \
    assert(Name(0) == 1 && Name(1) == 4);                                      \
  }

CROSS(rept, ".rept 40000\nnop\n.endr")
CROSS(irp, ".irp n, 1, 2, 3, 4\n.space 40000\n.endr")
CROSS(macro, "bulk")
CROSS(labelled, "2: 3: bulk")
CROSS(separated, "li r0, '#'; bulk")
CROSS(symbol, ".space BULK")
CROSS(product, ".zero 4 * 40000")
CROSS(operand, ".skip %0", "i"(160000))
CROSS(fill, ".fill 40000, 4, 0")
CROSS(nops, ".nops 160000")
CROSS(incbin, ".incbin \"" BASE ".bin\"")
CROSS(include, ".include \"" BASE ".inc\"")
CROSS(alignment, ".p2align 18\nnop\n.p2align 18")

int main(void) {}
