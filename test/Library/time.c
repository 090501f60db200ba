// Time zones and calendars agree with the host's.

// RUN: %compare(-Wno-format)

#include "report.h"
#include <stdlib.h>
#include <time.h>
#include <wchar.h>

static const char *const zones[] = {"UTC0",
                                    "<+03>-3",
                                    "<-0330>3:30",
                                    "IST-5:30",
                                    "AAA+1:02:03",
                                    "LONGERTHANTEN-1",
                                    "CET-1CEST,M3.5.0,M10.5.0/3",
                                    "JST-9",
                                    "EST5EDT4,M3.2.0/2:00:00,M11.1.0/2:00:00",
                                    "<-04>4<-03>,M9.1.6/24,M4.1.6/24",
                                    "<-02>2<-01>,M3.5.0/-1,M10.5.0/0",
                                    "UTC",
                                    "IST-2IDT,M3.4.4/26,M10.5.0",
                                    "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0",
                                    "IST-1GMT0,M10.5.0,M3.5.0/1",
                                    "AAA3BBB,J60,J300",
                                    "AAA3BBB,59,299/1:30",
                                    ""};
static const time_t moments[] = {
    0,          951782400,  1711846799, 1711846800,  1720000000,  1729990800,
    1735689599, 4118000000, -1,         -2208988800, 253402200000};

static void print(const char *label, const struct tm *date) {
  char text[64];
  strftime(text, sizeof text, "%F %T %Z %z", date);
  printf("%s %s dst %d, day %d and %d\n", label, text, date->tm_isdst,
         date->tm_wday, date->tm_yday);
}

static void try_zone(const char *zone) {
  setenv("TZ", zone, 1);
  tzset();
  printf("TZ=%s: %s %s\n", zone, tzname[0], tzname[1]);
  EACH(moment, moments) {
    struct tm date = *localtime(moment);
    print(zone, &date);
    printf("%s back %lld\n", zone, (long long)(mktime(&date) - *moment));
  }
  // Every change in a leap year, to the half hour.
  int was = 0;
  for (time_t t = 1704067200; t < 1735689600; t += 86400)
    for (time_t u = t - 86400; localtime(&t)->tm_isdst != was; u += 1800)
      if (localtime(&u)->tm_isdst != was)
        was = !was, print("change", localtime(&u));
  for (int dst = -1; dst != 1; ++dst) {
    struct tm date = {.tm_year = 124,
                      .tm_mon = 18,
                      .tm_mday = -3,
                      .tm_hour = 36,
                      .tm_sec = -61,
                      .tm_isdst = dst};
    printf("%s normalised %lld", zone, (long long)mktime(&date));
    print("", &date);
  }
}

static void formats(void) {
  setenv("TZ", "GMT0", 1);
  EACH(moment, moments)
  for (const char *letter = "aAbBcCdDeFgGhHIjklmMnpPrRsStTuUVwWxXyYzZ%";
       *letter; ++letter) {
    char text[64];
    wchar_t wide[64];
    strftime(text, sizeof text, (char[]){'%', *letter, 0}, gmtime(moment));
    wcsftime(wide, COUNT(wide), (wchar_t[]){'%', *letter, 0}, gmtime(moment));
    printf("%%%c: %s %ls\n", *letter, text, wide);
  }
  char text[64];
  strftime(text, sizeof text, "%Ey %Od %010Y", gmtime(moments));
  printf("%s %s%s", text, asctime(gmtime(moments)), ctime(moments));
  SHOW(strftime(text, 4, "%Y", gmtime(moments)));
  SHOW(gmtime(&(time_t){INT64_MAX}) ? 0 : -1);
  SHOW(localtime(&(time_t){INT64_MIN}) ? 0 : -1);
  SHOW(difftime(1ll << 40, -1));

  static const char *const parses[][2] = {
      {"%Y-%m-%d %H:%M:%S", "2024-02-29 23:59:58x"},
      {"%F %T", "1999-12-31 01:02:03"},
      {"%d %b %y", "5 mar 68"},
      {"%A, %B %e %Y", "Friday, March  1 2024"},
      {"%D %I:%M %p", "01/02/03 12:30 AM"},
      {"%D %r", "01/02/69 12:30:00 PM"},
      {"%Y %j", "2024 366"},
      {"%Y%m%d", "20240229"},
      {"%F %H%M%S", "2024-01-02 030405"},
      {"%m", "13"},
      {"%H", "24"},
      {"%d", "x"},
      {"%d", "32"},
      {"%M", "-1"},
      {"%c", "Thu Jan  1 00:00:01 1970"},
      {"%F %%", "2000-01-01 %"},
      {"%F %r", "2000-01-01 09:00:00 AM"},
      {"%u", "7"}};
  EACH(parse, parses) {
    struct tm date = {0};
    const char *end = strptime((*parse)[1], (*parse)[0], &date);
    printf("strptime %s: %s", (*parse)[0], end ? end : "fails\n");
    if (end)
      print("", &date);
  }
}

int main(void) {
  EACH(zone, zones) try_zone(*zone);
  formats();
}
