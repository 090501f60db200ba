// The C library: formats, the heap, libm, files, the time, arguments, standard
// input and the exit status.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %r0cc -O2 -fno-builtin -I%S/Inputs %s -lm -o program
// RUN: echo 12345678901 0.125 | bash -c '%simulate program "two words" é; echo status $?' \
// RUN:   | FileCheck %s --match-full-lines

#include "check.h"
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

static void formats(void) {
  // CHECK: -9223372036854775808 ffffffffffffffff 4 -1 1099511627776
  printf("%lld %llx %zu %hhd %" PRId64 "\n", INT64_MIN, ~0ull, sizeof(int), 255,
         INT64_C(1) << 40);
  // CHECK-NEXT: 3.142 1.000000e+100 0.10000000000000001 0x1.8p+0 2.5 inf
  printf("%.3f %e %.17g %a %Lg %f\n", M_PI, 1e100, 0.1, 1.5, 2.5L, INFINITY);
  long long integer;
  double real;
  assert(scanf("%lld %lf", &integer, &real) == 2 && integer == 12345678901 &&
         real == 0.125);
  assert(strtod("2.2250738585072014e-308", 0) == 0x1p-1022);
}

static void heap(void) {
  char *block = realloc(strdup("kept"), 100 << 20);
  assert(block && aligned_to(block, 8) && !strcmp(block, "kept"));
  free(block);
  assert(aligned_to(aligned_alloc(256, 256), 256));
  assert(!malloc(1u << 30) && errno == ENOMEM);
  assert(!calloc(0x10000, 0x10001));
}

static void mathematics(void) {
  // CHECK-NEXT: 1.414213562373095 2.718281828459045 0.841470984807897 1024 1.5
  printf("%.15f %.15f %.15f %g %Lg\n", sqrt(2), exp(1), sin(1), powf(2, 10),
         fmodl(7.5, 2));
  assert(isnan(sqrt(-1)) && llrint(0x1p40 + 0.5) == 1ll << 40);
}

static void files(void) {
  char line[16];
  FILE *file = fopen("data", "w+");
  assert(file && fputs("first\nsecond\n", file) >= 0 &&
         !fseek(file, 6, SEEK_SET));
  assert(!strcmp(fgets(line, sizeof line, file), "second\n") && !fclose(file));
  assert(!rename("data", "moved") && !remove("moved"));
  assert(!fopen("moved", "r") && errno == ENOENT);
}

static void calendar(void) {
  char text[32];
  strftime(text, sizeof text, "%F %T", gmtime(&(time_t){1ll << 32}));
  // CHECK-NEXT: 2106-02-07 06:28:16
  puts(text);
  assert(time(0) > 1700000000);
}

int main(int argc, char **argv) {
  formats(), heap(), mathematics(), files(), calendar();
  // CHECK-NEXT: 3 [two words] [é]
  printf("%d [%s] [%s]\n", argc, argv[1], argv[2]);
  // CHECK-NEXT: status 42
  return 42;
}
