// DEFINE: %{run} = -mllvm -verify-machineinstrs -Wall -Werror %s -o %t && r0-sim --async-order=latest %t | FileCheck %s
// RUN: %r0cc -O0 %{run}
// RUN: %r0cc -O2 %{run}

#include <r0/sreg.h>
#include <stdio.h>

static const unsigned char Source[] = {1, 2, 3, 4};
static unsigned char Target[4];

constexpr unsigned copyEngine() { return 0; }

struct Copy {
  Copy(SRegRef Reply, unsigned &Sum) : Reply(Reply), Sum(Sum) {
    sreg_issue(Reply, copyEngine(), uintptr_t(Target), uintptr_t(Source), 4);
  }
  ~Copy() { Sum = sreg_wait(Reply); }
  SRegRef Reply;
  unsigned &Sum;
};

template <unsigned N> unsigned gather() {
  SReg Replies[N]{};
  for (unsigned I = 0; I != N; ++I)
    sreg_request(Replies[I], Target + I, Source + I, 1);
  unsigned Digits = 0;
  for (SReg &R : Replies)
    Digits = Digits * 10 + sreg_wait(R);
  return Digits;
}

int main() {
  // CHECK: 1234 12
  printf("%u %u\n", gather<4>(), gather<2>());

  // The destructor waits before the SReg is drained.
  // CHECK-NEXT: 10 at depth 0
  unsigned Sum;
  {
    SReg R{};
    Copy Guard(R, Sum);
  }
  printf("%u at depth %u\n", Sum, sreg_depth());

  // CHECK-NEXT: 3 at depth 1
  [](auto Count) {
    SReg R;
    auto Start = [&] { sreg_request(R, Target, Source, Count); };
    Start();
    unsigned Depth = sreg_depth();
    printf("%u at depth %u\n", sreg_wait(R), Depth);
  }(2U);
}
