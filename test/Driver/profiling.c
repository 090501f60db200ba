// R0 has no library that would write these profiles.

// DEFINE: %{refused} = -O2 %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not %r0cc -pg %{refused} -DFLAG=-pg
// RUN: not %r0cc -fmemory-profile %{refused} -DFLAG=-fmemory-profile
// CHECK: error: R0 has no runtime for '[[FLAG]]'

// RUN: %r0cc -fmemory-profile -fno-memory-profile %s -o %t

int main(void) {}
