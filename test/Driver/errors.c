// Bad input gets one message, a non-zero status and no output file.

// RUN: rm -f %t
// DEFINE: %{one} = FileCheck %s --implicit-check-not=error: --implicit-check-not='Stack dump' --check-prefix

// RUN: not %r0cc --target=r1-unknown-elf -c %s -o %t 2>&1 | %{one}=TRIPLE
// RUN: not %r0cc --target=r1-unknown-elf -c -xassembler /dev/null -o %t 2>&1 | %{one}=TRIPLE
// TRIPLE: error: unknown target triple 'r1-unknown-unknown-elf'

// RUN: not %r0cc -mcpu=fast -c %s -o %t 2>&1 | %{one}=CPU
// CPU: error: unknown target CPU 'fast'

// RUN: not %r0cc -pie %s -o %t 2>&1 | %{one}=PIE
// PIE: error: unsupported option '-pie' for target 'r0-unknown-elf'

// RUN: not %r0cc -fsanitize=address %s -o %t 2>&1 | %{one}=SANITIZER
// SANITIZER: error: unsupported option '-fsanitize=address'

// RUN: not %r0cc -xc++ -ffreestanding -c %s -o %t 2>&1 | %{one}=THROW
// THROW: error: cannot use 'throw' with exceptions disabled

// RUN: not %r0cc %s -o %t 2>&1 | %{one}=UNDEFINED
// UNDEFINED: ld.lld: error: undefined symbol: missing
// UNDEFINED: error: ld.lld command failed

// RUN: not test -e %t

void missing(void);

int main(void) {
#ifdef __cplusplus
  throw 1;
#endif
  missing();
}
