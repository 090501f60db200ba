// printf, scanf and the strto functions agree with the host's.

// RUN: %compare(-Wno-format)

#include "report.h"
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <wchar.h>

static const char *const reals[] = {
    "",
    " ",
    "-",
    "+.",
    ".",
    ".e1",
    "e1",
    "0",
    "-0",
    "00.00",
    "1",
    " \t\n1.5x",
    "1.",
    ".5",
    "-.5e1",
    "1e5",
    "1E+5",
    "1e-5",
    "0.1",
    "0.001e3",
    "1,5",
    "0e999999999999",
    "1e23",
    "9007199254740993",
    "9007199254740993.0000000000000000000000001",
    "7.038531e-26",
    "16777217",
    "16777217.0000000001",
    "16777218.9999999999",
    "1.00000005960464477539062500000001",
    "3.4028235e38",
    "3.4028235677973366e38",
    "3.4028236e38",
    "1e39",
    "-1e39",
    "1.1754943e-38",
    "1e-40",
    "7.006492321624085e-46",
    "7.0064923216240854e-46",
    "1e-46",
    "1.7976931348623158e308",
    "1.7976931348623159e308",
    "1e309",
    "1e99999999999",
    "2.2250738585072011e-308",
    "1e-310",
    "2.4703282292062327e-324",
    "2.4703282292062328e-324",
    "1e-400",
    "-1e-99999999999",
    "0x1p4",
    "-0X1.8P-1",
    "0x.8",
    "0xa.bp1",
    "0x10",
    "0x1e2",
    "0x0p0",
    "-0x0",
    "0x1.000001p0",
    "0x1.00000100000000001p0",
    "0x1.000003p0",
    "0x1.00000000000008p0",
    "0x1.000000000000080000001p0",
    "0x1.00000000000018p0",
    "0x1p-149",
    "0x1p-150",
    "0x1.1p-150",
    "0x1p-1074",
    "0x1p-1075",
    "0x1.1p-1075",
    "0x1.8p-1074",
    "0x1.fffffffffffff8p1023",
    "0x1p128",
    "0x1p1024",
    "0x1p99999999999",
    "0x1p-99999999999",
    "0x0.0000000000000000000001p88",
    "inf",
    "-INF",
    "Infinity",
    "infx",
    "nan",
    "-NaN",
    "nanx"};
// C says that scanf fails on these, but the host's reads the start of some.
static const char *const cut_reals[] = {
    "1e", "1e+",   "0x", "-0x",   "0x.",       "0xg",       "0x1p", "0x1p-",
    "in", "infin", "na", "nan()", "nan(0x12)", "nan(a_1)x", "nan(", "nan(1 )"};
static const char *const integers[] = {
    "",
    "-",
    "+",
    "0",
    "-0",
    " 12x",
    "+12",
    "-12",
    "- 1",
    "010",
    "08",
    "0x1F",
    "0X",
    "0xg",
    "-0x10",
    "zZ",
    "2147483647",
    "4294967296",
    "9223372036854775807",
    "9223372036854775808",
    "-9223372036854775808",
    "-9223372036854775809",
    "18446744073709551615",
    "18446744073709551616",
    "-18446744073709551615",
    "000000000000000000000000000000000000000000000000007"};

static const wchar_t *widen(const char *text) {
  static wchar_t wide[2048];
  mbstowcs(wide, text, COUNT(wide));
  return wide;
}

// NaNs differ only in their payloads.
static void print_real(double x) {
  printf(" %llx",
         double_bits(isnan(x) ? copysign(INFINITY, x) : x) + !!isnan(x));
}

#define CONVERT(Character, function, text, print, ...)                         \
  ({                                                                           \
    const Character *start = text;                                             \
    Character *end;                                                            \
    errno = 0;                                                                 \
    __auto_type result = function(start, &end __VA_OPT__(, ) __VA_ARGS__);     \
    int error = result == DBL_MIN ? 0 : errno;                                 \
    print(result);                                                             \
    printf("/%d/%s", (int)(end - start), error_name(error));                   \
  })

static void convert_real(const char *text) {
  printf("\nstrtod %.60s:", text);
  CONVERT(char, strtod, text, print_real);
  CONVERT(char, strtof, text, print_real);
  CONVERT(wchar_t, wcstod, widen(text), print_real);
  CONVERT(wchar_t, wcstof, widen(text), print_real);
}

static void scan_real(const char *text) {
  static const char *const formats[][2] = {{"%lf%n", "%f%n"},
                                           {"%la%n", "%A%n"}};
  printf("\nscanf %.60s:", text);
  EACH(format, formats)
  for (int is_wide = 0; is_wide != 2; ++is_wide) {
    wchar_t wide[8];
#define SCAN(format, ...)                                                      \
  printf(" %d", is_wide ? mbstowcs(wide, format, 8),                           \
         swscanf(widen(text), wide, __VA_ARGS__)                               \
                        : sscanf(text, format, __VA_ARGS__))
    double d = 7;
    float f = 7;
    int length = -1;
    SCAN((*format)[0], &d, &length), print_real(d);
    SCAN((*format)[1], &f, &length), print_real(f);
    printf("/%d", length);
  }
}

static void read_reals(void) {
  EACH(text, reals) convert_real(*text), scan_real(*text);
  EACH(text, cut_reals) convert_real(*text);

  // Halfway between two floats, a last digit far away decides.
  static char text[1500];
  for (int i = 0; i != 100; ++i) {
    float low = ldexpf(next_random() % (1 << 24), next_random() % 250 - 149);
    double half = (low + (double)nextafterf(low, INFINITY)) / 2;
    sprintf(text, "%.*e", i % 2 ? 17 + i % 9 : 120, half);
    convert_real(text), scan_real(text);
    sprintf(text, "%.*f1", i % 10 ? 160 : 1200, half);
    convert_real(text), scan_real(text);
    sprintf(text, "%llu.%llue%d", (unsigned long long)next_random() >> i % 64,
            (unsigned long long)i * i * i, i * 7 - 360);
    convert_real(text);
  }
}

// Numbers whose last digits decide between neighbouring doubles.
static void read_close_calls(void) {
  static const double starts[] = {0x1p-1074, DBL_MIN, 0x1p-1021,
                                  1,         0x1p53,  1e300};
  EACH(start, starts)
  for (int i = 0; i != 60; ++i) {
    char text[64];
    double x = *start;
    for (int steps = i % 3; steps--;)
      x = nextafter(x, 0);
    sprintf(text, "%.19e", x);
    for (int place = 17; place != 21; ++place)
      text[place] = '0' + next_random() % 10;
    convert_real(text), scan_real(text);
  }
}

static void print_integer(unsigned long long x) { printf(" %llx", x); }

static void read_integers(void) {
  static const int bases[] = {0, 2, 8, 10, 16, 36};
  EACH(text, integers) {
    EACH(base, bases) {
      printf("\nstrtol %s in %d:", *text, *base);
      CONVERT(char, strtoll, *text, print_integer, *base);
      CONVERT(char, strtoull, *text, print_integer, *base);
      CONVERT(char, strtoimax, *text, print_integer, *base);
      CONVERT(char, strtoumax, *text, print_integer, *base);
      CONVERT(wchar_t, wcstoll, widen(*text), print_integer, *base);
      CONVERT(wchar_t, wcstoull, widen(*text), print_integer, *base);
      CONVERT(wchar_t, wcstoimax, widen(*text), print_integer, *base);
      CONVERT(wchar_t, wcstoumax, widen(*text), print_integer, *base);
      if (strlen(*text) > 5 || **text == '-')
        continue;
      CONVERT(char, strtol, *text, print_integer, *base);
      CONVERT(char, strtoul, *text, print_integer, *base);
      CONVERT(wchar_t, wcstol, widen(*text), print_integer, *base);
      CONVERT(wchar_t, wcstoul, widen(*text), print_integer, *base);
    }
    static const char *const formats[] = {"%lld%n", "%lli%n", "%llx%n",
                                          "%llo%n", "%llu%n", "%3jd%n"};
    if (!strcmp(*text, "0X") || !strcmp(*text, "0xg"))
      continue;
    EACH(format, formats) {
      long long value = 7;
      int length = -1, count = sscanf(*text, *format, &value, &length);
      printf("\nscanf %s %s: %d %llx %d", *format, *text, count, value, length);
      wchar_t wide[16];
      wcscpy(wide, widen(*format));
      count = swscanf(widen(*text), wide, &value, &length);
      printf(", %d %llx %d", count, value, length);
    }
  }
  puts("");
  SHOW(wcstod(L"2.5 \u20ac", 0) * 2);
  SHOW((wcstol(L"1", 0, 1), -1));
  SHOW((strtoll("1", 0, 1), -1));
  SHOW((strtol("1", 0, 37), -1));
  SHOW((strtoul("1", 0, -1), -1));
  SHOW((strtoull("1", 0, 37), -1));
}

static void read_text(void) {
  static const char *const formats[] = {
      "%s%n",     "%2s%n",   "%c%n",    "%2c%n",    " %c%n",
      "%[a-c]%n", "%[^c]%n", "%[]a]%n", "%[a-]%n",  "a%s%n",
      "%*c%s%n",  "%%%s%n",  "%*d%s%n", "%1$s%2$n", "%*3f%s%n"};
  static const char *const texts[] = {"",     "  ",  "abc def", " ab",
                                      "]a-b", " %x", "12ab",    "0x1p3"};
  EACH(format, formats) EACH(text, texts) {
    char word[16] = "";
    int length = -1, count = sscanf(*text, *format, word, &length);
    printf("scanf '%s' '%s': %d '%s' %d\n", *format, *text, count, word,
           length);
    wchar_t wide[16];
    wcscpy(wide, widen(*format));
    count = swscanf(widen(*text), wide, word, &length);
    printf("swscanf '%s' '%s': %d '%s' %d\n", *format, *text, count, word,
           length);
  }
  char *made = 0;
  SHOW(sscanf("word", "%ms", &made) == 1 && !strcmp(made, "word"));
  void *pointer;
  char text[32];
  sprintf(text, "%p", (void *)text);
  SHOW(sscanf(text, "%p", &pointer) == 1 && pointer == text);
}

#define PRINT(format, ...)                                                     \
  ({                                                                           \
    char text[400];                                                            \
    wchar_t wide[400];                                                         \
    int length = snprintf(text, sizeof text, format, __VA_ARGS__);             \
    printf("printf %s: [%s] %d", format, text, length);                        \
    length = swprintf(wide, COUNT(wide), widen(format), __VA_ARGS__);          \
    printf(" %d\n",                                                            \
           length == (int)strlen(text) && !wcscmp(wide, widen(text)));         \
  })

static void print(void) {
  static const char *const options[] = {"",       "#",    "+.0", "#.0",
                                        " 012.3", "-9.1", ".20"};
  static const double numbers[] = {
      0,         -0.0,    0.5,      1.5,      2.5,  0.1,      -9.9996,
      1e-5,      0.0001,  123456.5, 1e6,      1e23, 0x1.08p0, 0x1.18p0,
      0x1.081p0, DBL_MAX, DBL_MIN,  INFINITY, NAN,  -NAN};
  static const long long wholes[] = {0, 1, -1, 255, 65537, LLONG_MIN};
  char format[32];
  EACH(option, options) {
    for (const char *letter = "fFeEgGaA"; *letter; ++letter) {
      sprintf(format, "%%%s%c", *option, *letter);
      EACH(number, numbers) PRINT(format, *number);
    }
    for (const char *letter = "diuoxX"; *letter; ++letter)
      EACH(whole, wholes) {
        sprintf(format, "%%%sll%c %%%shh%c %%h%c", *option, *letter, *option,
                *letter, *letter);
        PRINT(format, *whole, (int)*whole, (int)*whole);
      }
  }
  PRINT("%.3e %g %.330f", 0x1p-1074, 0x1p-1074, 0x1p-1074);
  PRINT("%Lf %Le %Lg", 1.5L, 1e100L, 0.25L);
  PRINT("%5s|%-5s|%.2s|%5.1s|%c|%3c|%%", "ab", "ab", "abc", "abc", 'x', 'y');
  PRINT("%ls|%.2ls|%4lc", L"wide", L"wide", L'w');
  PRINT("%*d|%*d|%.*d|%.*f", 4, 1, -4, 1, -1, 0, -1, 0.5);
  PRINT("%2$s %1$d %3$*1$.*1$f %4$lld", 2, "b", 0.5, LLONG_MAX);
  PRINT("%zu %td %jd %'d", (size_t)1, (ptrdiff_t)-1, INTMAX_MIN, 1234567);
  PRINT("%2$-8.1f|%1$08lld|%3$+d", LLONG_MIN, 0.25, 3);
  printf("%" PRId8 " %" PRIu16 " %" PRIx32 " %" PRId64 "\n", (int8_t)-1,
         (uint16_t)-1, UINT32_MAX, INT64_MIN);
  char small[4];
  wchar_t small_wide[4];
  int length;
  SHOW(snprintf(small, sizeof small, "%s%n", "longer", &length) + length +
       strlen(small));
  SHOW(snprintf(0, 0, "%d", 123));
  SHOW(swprintf(small_wide, 4, L"%d", 1234) < 0);
}

int main(void) {
  read_reals();
  read_close_calls();
  read_integers();
  read_text();
  print();
}
