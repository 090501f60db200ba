// R0 has no library that would write these profiles.

// DEFINE: %{refused} = -O2 %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not %r0cc -pg %{refused} -DFLAG=-pg
// RUN: not %r0cc --coverage %{refused} -DFLAG=--coverage
// RUN: not %r0cc -fprofile-arcs %{refused} -DFLAG=-fprofile-arcs
// RUN: not %r0cc -fprofile-generate=d %{refused} -DFLAG=-fprofile-generate
// RUN: not %r0cc -fcs-profile-generate %{refused} -DFLAG=-fcs-profile-generate
// RUN: not %r0cc -fmemory-profile %{refused} -DFLAG=-fmemory-profile
// RUN: not %r0cc -c -fprofile-instr-generate -fcoverage-mapping %{refused} -DFLAG=-fprofile-instr-generate
// CHECK: error: R0 has no runtime for '[[FLAG]]'

// RUN: %r0cc -fprofile-instr-generate -fno-profile-instr-generate %s -o %t

int main(void) {}
