// Every kind of inline assembly operand.

// RUN: %execute_each()

#include "check.h"

int global[20000] = {[19999] = 7};
register char *stack_pointer asm("sp");

OPAQUE int tied(int a, int b) {
  asm("sub %0, %0, %1" : "+r"(a) : "r"(b));
  asm("add %0, %1, %1" : "=r"(b) : "0"(a));
  return a + b;
}

OPAQUE long long add_pairs(long long a, long long b) {
  int carry;
  asm("add %L0, %L0, %L2; sltu %1, %L0, %L2; add %H0, %H0, %H2; add %H0, %H0, "
      "%1"
      : "+&r"(a), "=&r"(carry)
      : "r"(b));
  return a;
}

OPAQUE double negate(double x) {
  int sign;
  asm("lui %1, 0x8000; xor %H0, %H0, %1" : "+r"(x), "=&r"(sign));
  return x;
}

OPAQUE int memory(int *p) {
  int local[10000], value;
  asm("load %0, %1" : "=r"(value) : "m"(global[19999]));
  asm("store %1, %0" : "=m"(local[9999]) : "r"(value));
  asm("store %z1, %0" : "=m"(p[1]) : "rJ"(0));
  asm("load %0, %1; addi %0, %0, 1; store %0, %1"
      : "=&r"(value), "+m"(local[9999]));
  return local[9999];
}

// Were the output to share the input's register, this would give 2.
OPAQUE int early_clobber(int a) {
  int out;
  asm("mov %0, 1; add %0, %0, %1" : "=&r"(out) : "r"(a));
  return out;
}

OPAQUE int constants(void) {
  int x;
  asm("addi %0, r0, %1; xori %0, %0, %2; slli %0, %0, %3"
      : "=r"(x)
      : "I"(-32768), "K"(65535), "L"(4));
  return x;
}

OPAQUE int symbol(void) {
  int x;
  asm("lui %0, %%hi(%1); load %0, %%lo(%1)(%0)"
      : "=r"(x)
      : "s"(&global[19999])
      : "memory");
  return x;
}

OPAQUE int named_registers(int a, int b) {
  register int in asm("r20") = a;
  register int out asm("r9");
  asm("addi r9, r20, 1; mov r1, -1; mov r2, -1; mov r16, -1; mov ra, -1"
      : "=r"(out)
      : "r"(in)
      : "r1", "r2", "r16", "ra");
  return out + b;
}

OPAQUE int jumps(int a) {
  int doubled;
  asm goto("add %0, %1, %1; blt %1, r0, %l2; beq %1, r0, %l3"
           : "=&r"(doubled)
           : "r"(a)
           :
           : negative, zero);
  return doubled;
negative:
  return -doubled;
zero:
  return 100;
}

// Both outputs reach the label, whichever registers they are reloaded into.
int first, second;
OPAQUE void jumps_with_two(void) {
  asm goto("addi %0, %0, 10; addi %1, %1, 20; jump %l[taken]"
           : "+r"(first), "+r"(second)
           :
           :
           : taken);
  first = 0;
taken:;
}

int main(void) {
  first = 1, second = 2;
  jumps_with_two();
  assert(first == 11 && second == 22);

  int pair[2] = {1, 1};
  assert(tied(10, 3) == 21);
  assert(add_pairs(0x1ffffffff, 0x200000001) == 0x400000000);
  assert(negate(1.5) == -1.5);
  assert(memory(pair) == 8 && pair[0] == 1 && pair[1] == 0);
  assert(early_clobber(5) == 6);
  assert(constants() == (int)0xfff7fff0 && symbol() == 7);
  assert(named_registers(4, 10) == 15);
  assert(jumps(3) == 6 && jumps(-4) == 8 && jumps(0) == 100);
  assert((uintptr_t)((char *)pair - stack_pointer) < 256);
}
