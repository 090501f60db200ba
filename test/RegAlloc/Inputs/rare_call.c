#include <math.h>
#include <stdio.h>
double in[1000], out[8];
__attribute__((noinline)) void k_smooth(double *restrict o, const double *p,
                                        int n) {
  double s[8] = {0};
  for (int i = 0; i < n; i++) {
    double x = p[i];
#ifdef HINT
    if (__builtin_expect(x > 0.99, 0))
#else
    if (x > 0.99)
#endif
      x = log(x);
#pragma clang loop unroll(full)
    for (int j = 0; j < 8; j++)
      s[j] = s[j] * 0.5 + x * (j + 1);
  }
  for (int j = 0; j < 8; j++)
    o[j] += s[j];
}
int main(int argc, char **argv) {
  for (int i = 0; i < 1000; i++)
    in[i] = i * 37 % 1000 / 1000.0;
  for (int r = 0; r < 200; r++)
    k_smooth(out, in, 999 + argc);
  printf("%.9g\n", out[0] + out[7]);
}
