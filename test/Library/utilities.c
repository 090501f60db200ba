// The rest of <stdlib.h>, and complex arithmetic, agree with the host's.

// RUN: %compare(-Wno-deprecated-declarations)

#include "report.h"
#include <complex.h>
#include <fenv.h>
#include <getopt.h>
#include <inttypes.h>
#include <malloc.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void heap(void) {
  // A size near the top must not wrap round to a small block.
  for (size_t size = -1; size > (size_t)-9000; size -= 997) {
    void *block = 0;
#define REFUSED(call) SHOW((call) ? 0 : -1)
    REFUSED(malloc(size));
    REFUSED(realloc(malloc(1), size));
    REFUSED(memalign(64, size));
    REFUSED(aligned_alloc(4096, size));
    REFUSED(valloc(size));
    REFUSED(pvalloc(size));
    REFUSED(reallocarray(0, size, 2));
    SHOW(posix_memalign(&block, 8192, size) == ENOMEM);
  }
}

static int order(const void *a, const void *b) {
  return *(const char *)a - *(const char *)b;
}

static void handle(int number) { printf("signal %d\n", number == SIGUSR1); }

static void utilities(void) {
  char text[] = "the quick,,brown fox";
  for (char *word = strtok(text, " ,"); word; word = strtok(0, " ,")) {
    qsort(word, strlen(word), 1, order);
    printf("%s %d\n", word, !!bsearch("o", word, strlen(word), 1, order));
  }
  SHOW(div(-7, 2).rem * lldiv(-7, 2).quot * imaxdiv(7, -2).rem + 9);
  SHOW((srand48(1), lrand48()));
  SHOW(drand48() * 0x1p48);
  SHOW(fegetround() == FE_TONEAREST && !fesetround(FE_TONEAREST));
  SHOW(a64l(l64a(123456)));
  SHOW(setenv("A=", "b", 1));
  SHOW(setenv("", "b", 1));
  SHOW(setenv("A", "=b", 1) + setenv("A", "c", 0) + strlen(getenv("A")));
  SHOW(putenv(strcpy(text, "A=d")) + *getenv("A"));
  SHOW(unsetenv("A") + !getenv("A"));
  SHOW(signal(SIGUSR1, handle) == SIG_DFL && !raise(SIGUSR1));
  SHOW(signal(SIGUSR1, handle) != SIG_ERR && !kill(getpid(), SIGUSR1));
  SHOW(signal(SIGUSR2, SIG_IGN) == SIG_DFL && !kill(getpid(), SIGUSR2));
  SHOW(kill(getpid(), 999));

  char *words[] = {"program", "-ab=1", "file", "--long=2", "--lo",
                   "3",       "-z",    "--",   "-a",       0};
  static const struct option options[] = {{"long", required_argument, 0, 'l'},
                                          {0}};
  opterr = 0;
  optind = 1;
  for (int c; (c = getopt_long(9, words, "ab:", options, 0)) != -1;)
    printf("option %c %s\n", c == '?' ? optopt : c,
           c == 'b' || c == 'l' ? optarg : "");
  while (optind != 9)
    puts(words[optind++]);
}

static void print_complex(const char *name, double complex z) {
  printf(" %s %ld %ld", name, lround(creal(z) * 1000), lround(cimag(z) * 1000));
}

static void complex_numbers(void) {
  // The zeros are on either side of the branch cuts.
  static const double parts[] = {-2, -0.5, -0.0, 0, 0.75, 3};
  EACH(x, parts) EACH(y, parts) {
    if (*x == 0 && *y == 0)
      continue;
    double complex z = __builtin_complex(*x, *y);
#define TRY(name)                                                              \
  printf("%g %g:", *x, *y), print_complex(#name, name(z)),                     \
      print_complex(#name "f", name##f(z)),                                    \
      print_complex(#name "l", name##l(z)), puts("");
    // clang-format off
    TRY(csqrt) TRY(cexp) TRY(clog) TRY(csin) TRY(ccos) TRY(ctan) TRY(csinh)
    TRY(ccosh) TRY(ctanh) TRY(casin) TRY(cacos) TRY(catan) TRY(casinh)
    TRY(cacosh) TRY(catanh) TRY(cabs) TRY(carg) TRY(cproj) TRY(conj)
        // clang-format on
        print_complex("cpow", cpow(z, 1.5 - I)),
        puts("");
  }
}

int main(void) {
  heap();
  complex_numbers();
  utilities();
}
