// Classes of characters, multibyte text and strings agree with the host's.

// RUN: %compare()

#include "report.h"
#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <strings.h>
#include <wchar.h>
#include <wctype.h>

// clang-format off
#define CLASSES(X)                                                             \
  X(alnum) X(alpha) X(blank) X(cntrl) X(digit) X(graph) X(lower) X(print)      \
  X(punct) X(space) X(upper) X(xdigit)
// clang-format on

static void print_wide_classes(wint_t c) {
#define WIDE(name)                                                             \
  printf(" %d%d", !!isw##name(c), !!iswctype(c, wctype(#name)));
  CLASSES(WIDE)
  printf(" %x %x %d\n", towupper(c), towlower(c), wcwidth(c));
}

static void classes(void) {
  locale_t locale = newlocale(LC_ALL_MASK, "C", 0);
  for (int c = EOF; c != 256; ++c) {
    printf("%d:", c);
#define NARROW(name)                                                           \
  printf(" %d%d%d", !!is##name(c), !!(is##name)(c), !!is##name##_l(c, locale));
    CLASSES(NARROW)
    printf(" %d %d\n", toupper(c), tolower(c));
    if (c >= 0 && c < 128)
      printf("wide %d:", c), print_wide_classes(c);
  }
  struct lconv *numbers = localeconv();
  printf("[%s] [%s] [%s] %s\n", numbers->decimal_point, numbers->thousands_sep,
         numbers->grouping, setlocale(LC_ALL, 0));
  SHOW(setlocale(LC_ALL, "nonsense") != 0);
}

static void multibyte(void) {
  static const char *const texts[] = {"a",
                                      "é",
                                      "€",
                                      "😀",
                                      "\xc3",
                                      "\x80",
                                      "\xc0\x80",
                                      "\xe0\x80\x80",
                                      "\xe2\x82",
                                      "\xe2\x41",
                                      "\xed\xa0\x80",
                                      "\xff",
                                      ""};
  SHOW(setlocale(LC_ALL, "C.UTF-8") != 0);
  puts(nl_langinfo(CODESET));
  EACH(text, texts) {
    wchar_t wide = 0;
    char back[16] = "";
    printf("text %d: ", (int)(text - texts));
    SHOW((int)mbrtowc(&wide, *text, strlen(*text) + !**text, &(mbstate_t){0}));
    SHOW((int)mbstowcs(0, *text, 0));
    SHOW((int)wcrtomb(back, wide, &(mbstate_t){0}) + !strcmp(back, *text));
  }
  char text[16];
  SHOW((int)wcrtomb(text, 0xd800, &(mbstate_t){0}));
  SHOW(snprintf(text, sizeof text, "%.4ls|%lc", L"é€", L'é'));
  for (const wchar_t *c = L"éÉßΩωЖ€中\u2003"; *c; ++c)
    printf("wide %x:", *c), print_wide_classes(*c);
}

static int sign(int x) { return (x > 0) - (x < 0); }

static void strings(void) {
  char a[48], b[48];
  for (int turn = 0; turn != 1500; ++turn) {
    int lengths[] = {next_random() % 40, next_random() % (turn % 3 ? 5 : 40)};
    char *texts[] = {a + turn % 4, b + turn / 4 % 4}, *x = texts[0],
         *y = texts[1];
    for (int which = 0; which != 2; ++which) {
      for (int i = 0; i != lengths[which]; ++i)
        texts[which][i] = "aaabA1\xff"[next_random() % 7];
      texts[which][lengths[which]] = 0;
    }
#define OFFSET(call)                                                           \
  ({                                                                           \
    const char *found = call;                                                  \
    found ? (int)(found - x) : -1;                                             \
  })
    printf("%d %d %d %d %d %d %d %d %d %d %d\n", sign(strcmp(x, y)),
           sign(strncasecmp(x, y, 3)), sign(strverscmp(x, y)),
           OFFSET(strstr(x, y)), OFFSET(strcasestr(x, y)),
           OFFSET(memmem(x, lengths[0], y, lengths[1])), OFFSET(strrchr(x, *y)),
           OFFSET(memrchr(x, *y, lengths[0])), OFFSET(strpbrk(x, y)),
           (int)strspn(x, y), (int)strcspn(x, y));
  }
}

int main(void) {
  classes();
  strings();
  multibyte();
}
