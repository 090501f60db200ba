// Under -flto the linker generates the code, so it must get the backend's flags.

// RUN: %r0cc -O2 -flto -c %s -o %t.o
// RUN: %r0cc -O2 -flto -Werror -mllvm -regalloc=pbqp -mllvm -debug-pass=Structure \
// RUN:   %t.o -o %t 2>&1 | FileCheck %s
// RUN: %r0cc -O2 -flto=thin -c %s -o %t.o
// RUN: %r0cc -O2 -flto=thin -Werror -mllvm -regalloc=pbqp -mllvm -debug-pass=Structure \
// RUN:   %t.o -o %t 2>&1 | FileCheck %s
// CHECK: PBQP Register Allocator

// Registers are allocated across functions, unless the user says otherwise.
// RUN: %r0cc -O2 -flto -mllvm -debug-pass=Structure %s -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=IPRA
// RUN: %r0cc -O2 -flto -mllvm -debug-pass=Structure -mllvm -enable-ipra=false %s -o %t 2>&1 \
// RUN:   | not FileCheck %s --check-prefix=IPRA
// IPRA: Register Usage Information Propagation

// Without -flto they are for the compiler alone, and draw no warning.
// RUN: %r0cc -### -Werror -mllvm -regalloc=pbqp %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PLAIN --implicit-check-not=regalloc
// PLAIN: ld.lld

int main(void) { return 0; }
