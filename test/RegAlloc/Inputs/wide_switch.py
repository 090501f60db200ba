"""Prints a program whose loop has a switch of N cases, each with its own constants.

The constants are hoisted out of the loop, and so are all live in every case.
"""

import sys

cases, stride = int(sys.argv[1]), int(sys.argv[2])
print(
    """#include <stdio.h>
volatile unsigned sink;
__attribute__((noinline)) unsigned note(unsigned x) { return sink = x * 3 + 1; }
__attribute__((noinline)) unsigned run(unsigned n, unsigned a, unsigned b, unsigned c) {
  unsigned sum = 0, d = note(a), e = note(b);
  for (unsigned i = 0; i != n; ++i) {
    switch (i * STEP) {""".replace("STEP", str(stride))
)
for i in range(cases):
    term = f"(sum ^ {i * 7654321 % 2**31 + 70000}u) + {'abcde'[i * i % 7 % 5]}"
    print(f"    case {i * stride}u: sum = {'note' * (i % 3 == 0)}({term}); break;")
print(
    f"""    }}
    sink = sum;
  }}
  return sum + d;
}}
int main(void) {{
  printf("%u\\n", run({cases + 3} + sink, sink + 5, 6 + sink, 7 * sink));
}}"""
)
