// A function for each way in which docs/abi.md passes a value.

#define KEEP __attribute__((noinline, used, retain))

struct Small {
  char A, B, C;
};
struct Pair {
  int X, Y;
};
struct Large {
  int Words[5];
};
struct Owner {
  int Value;
  explicit Owner(int Value) : Value(Value) {}
  KEEP Owner(const Owner &Other) : Value(Other.Value + 100) {}
  KEEP int plus(int More) const { return Value + More; }
};

Small Three = {1, 2, 3};
Pair Two = {4, 5};
Large Five = {{1, 2, 3, 4, 5}};
Owner Seven(7);

KEEP int narrow(signed char A, unsigned char B, short C) { return A + B + C; }
KEEP long long straddle(int A, int B, int C, int D, int E, int F, int G,
                        long long Wide, int Last) {
  return A + B + C + D + E + F + G + Wide + Last;
}
KEEP double scale(float Factor, double Value) { return Factor * Value; }
KEEP Small rotate(Small S) { return {S.B, S.C, S.A}; }
KEEP Pair flip(Pair P) { return {P.Y, P.X}; }
KEEP Large bump(int By, Large L) {
  for (int &Word : L.Words)
    Word += By;
  return L;
}
// NOLINTNEXTLINE(performance-unnecessary-value-param): the copy is the test.
KEEP Owner pass(Owner O, int More) { return Owner(O.Value + More); }

int main() {
  Two = flip(Two);
  return narrow(1, 2, short(Two.X));
}
