// Each constraint at its limits, and one past them.

// clang-format off: an expected diagnostic has to stay on its line.

// RUN: %r0cc -fsyntax-only -Xclang -verify %s

typedef int wide __attribute__((vector_size(16)));

void f(long long pair, wide four) {
  asm("" ::"I"(-32768), "I"(32767), "J"(0), "K"(0), "K"(65535), "L"(0), "L"(31));
  asm("" ::"I"(-32769)); // expected-error {{out of range for constraint 'I'}}
  asm("" ::"I"(32768));  // expected-error {{out of range for constraint 'I'}}
  asm("" ::"J"(1));      // expected-error {{out of range for constraint 'J'}}
  asm("" ::"K"(-1));     // expected-error {{out of range for constraint 'K'}}
  asm("" ::"K"(65536));  // expected-error {{out of range for constraint 'K'}}
  asm("" ::"L"(-1));     // expected-error {{out of range for constraint 'L'}}
  asm("" ::"L"(32));     // expected-error {{out of range for constraint 'L'}}
  asm("" ::"f"(0));      // expected-error {{invalid input constraint 'f'}}

  asm("" : "+r"(pair), "+m"(four));
  asm("" ::"r"(four));   // expected-error {{invalid input size}}
  asm("" : "=r"(four));  // expected-error {{invalid output size}}

  asm("" ::: "r1", "r31", "fp", "ra");
  asm("" ::: "r32");     // expected-error {{unknown register name 'r32'}}
}
