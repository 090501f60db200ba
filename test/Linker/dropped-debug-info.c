// The debug information of a function that the linker drops covers no live code.

// DEFINE: %{flags} =
// DEFINE: %{check} = %r0cc -O2 -ffunction-sections %{flags} %s -o %t \
// DEFINE:   && llvm-dwarfdump --verify --quiet %t \
// DEFINE:   && not r0-sim %t 2>&1 | FileCheck %s --implicit-check-not=dropped{{[^-]}}

// REDEFINE: %{flags} = -gdwarf-2
// RUN: %{check}
// REDEFINE: %{flags} = -gdwarf-4
// RUN: %{check}
// REDEFINE: %{flags} = -gdwarf-4 -gdwarf-aranges -fdebug-ranges-base-address
// RUN: %{check}
// REDEFINE: %{flags} = -gdwarf-5 -gdwarf-aranges
// RUN: %{check}

volatile int v;

#define TEN(x) x x x x x x x x x x
static inline void step(int by) { v += by; }

// From address zero, this would reach past the start of the program.
void dropped(int by) {
  TEN(TEN(TEN(TEN(v += 1;))))
  if (v)
    step(by);
}

// CHECK: #0 {{.*}} in main at {{.*}}:[[@LINE+2]]
// CHECK-NEXT: #1 {{.*}} in __r0_start
int main(void) { __builtin_trap(); }
