//===- tommath.c - Powers, roots and inverses of big integers -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <tommath.h>

#define OK(Call) REQUIRE((Call) == MP_OKAY)

static void print(const mp_int *Value) {
  static char Text[8192];
  // In decimal, a 32-bit machine would spend its time in library division.
  OK(mp_to_radix(Value, Text, sizeof Text, NULL, 16));
  puts(Text);
}

int main(void) {
  mp_int Prime, Base, Value, Result;
  OK(mp_init_multi(&Prime, &Base, &Value, &Result, NULL));
  OK(mp_2expt(&Prime, 521));
  OK(mp_decr(&Prime));

  mp_set(&Base, 1);
  for (int I = 2; I <= 400; ++I)
    OK(mp_mul_d(&Base, I, &Base));
  print(&Base);
  OK(mp_sqrt(&Base, &Result));
  print(&Result);

  OK(mp_mod(&Result, &Prime, &Base));
  OK(mp_invmod(&Base, &Prime, &Value));
  print(&Value);
  OK(mp_exptmod(&Value, &Base, &Prime, &Result));
  print(&Result);

  // An odd modulus of no special form takes Montgomery's reduction.
  OK(mp_mul_2(&Value, &Value));
  OK(mp_incr(&Value));
  OK(mp_exptmod(&Result, &Base, &Value, &Result));
  print(&Result);
  OK(mp_lcm(&Result, &Base, &Result));
  print(&Result);
  return 0;
}
