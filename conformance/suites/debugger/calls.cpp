// A function for each way in which docs/abi.md passes a value.

#define KEEP __attribute__((noinline, used, retain))

struct Small {
  char a, b, c;
};
struct Pair {
  int x, y;
};
struct Large {
  int words[5];
};
struct Owner {
  int value;
  explicit Owner(int value) : value(value) {}
  KEEP Owner(const Owner &other) : value(other.value + 100) {}
  KEEP int plus(int more) const { return value + more; }
};

Small small = {1, 2, 3};
Pair pair = {4, 5};
Large large = {{1, 2, 3, 4, 5}};
Owner owner(7);

KEEP int narrow(signed char a, unsigned char b, short c) { return a + b + c; }
KEEP long long straddle(int a, int b, int c, int d, int e, int f, int g,
                        long long wide, int last) {
  return a + b + c + d + e + f + g + wide + last;
}
KEEP double scale(float factor, double value) { return factor * value; }
KEEP Small rotate(Small s) { return {s.b, s.c, s.a}; }
KEEP Pair swap(Pair p) { return {p.y, p.x}; }
KEEP Large bump(int by, Large l) {
  for (int &word : l.words)
    word += by;
  return l;
}
KEEP Owner pass(Owner o, int more) { return Owner(o.value + more); }

int main() {
  pair = swap(pair);
  return narrow(small.a, small.b, small.c);
}
