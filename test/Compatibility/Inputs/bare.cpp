// A whole program with no library. It makes every host call, by its number.

#include <r0/sreg.h>

using Word = unsigned;

// A host call's registers are those of an ordinary call.
template <int Number, typename... Arguments>
[[gnu::naked]] static int call(Arguments...) {
  asm("hostcall %0\n ret" : : "i"(Number));
}

template <int Number, typename A, typename B = int, typename C = int>
static int host(A First, B Second = 0, C Third = 0, Word Fourth = 0) {
  return call<Number>(First, Second, Third, Fourth);
}

#define EXPECT(Condition) ((Condition) || host<0>(__LINE__))

static char Text[64];
static Word Status[20];
__attribute__((section(".far"))) static char Remote[] = "\1\2\3";

static void process() {
  EXPECT(host<1>(Text, sizeof Text) > 4 && host<2>(Text, sizeof Text) == 4);
  EXPECT(Text[0] == 'A' && Text[2] == 'b');
  int Heap = host<3>(16);
  EXPECT(host<3>(0) == Heap + 16 && host<4>(Status) == 0 && Status[0] == 1000);
  EXPECT(host<999>(0) == -2);
}

static void files() {
  EXPECT(host<35>("folder", 0700) == 0);
  EXPECT(host<16>("folder/a", 1 | 2 | 8 | 32, 0600) == 3);
  EXPECT(host<19>(3, "abcdef", 6) == 6 && host<20>(3, -4, -1, 2) == 2);
  EXPECT(host<22>(3, 5) == 0 && host<18>(3, Text, 9) == 3 && Text[0] == 'c');
  EXPECT(host<23>(3) == 0 && host<24>(3, 0640) == 0);
  EXPECT(host<21>(3, Status) == 0 && Status[0] == 1 && Status[1] == 0640);
  EXPECT(host<17>(3) == 0 && host<17>(3) == -6);

  static const Word Times[8] = {7, 0, 0, 0, 9};
  EXPECT(host<34>("folder/a", "b") == 0 && host<37>("b", Times) == 0);
  EXPECT(host<32>("b", Status) == 0 && Status[2] == 5 && Status[8] == 9);
  EXPECT(host<33>("b") == 0 && host<36>("folder") == 0 && host<33>("b") == -10);
}

static void requests() {
  SReg Copy, Product;
  sreg_request(Copy, Text, Remote, 3);
  sreg_issue(Product, 1, uintptr_t(Status), 6, 7);
  EXPECT(sreg_wait(Copy) == 6 && Text[2] == 3);
  EXPECT(sreg_wait(Product) == 13 && Status[0] == 42);
}

extern "C" void enter() {
  process();
  files();
  requests();
  host<19>(1, "done\n", 5);
  host<0>(0);
}
