//===- tzset.c - Reading the time zone from TZ ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// newlib's own knows no quoted name such as <+03>, and no change at a negative
// hour. Where it gives up, the zone keeps parts of the one before.
//
//===----------------------------------------------------------------------===//

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { Hour = 3600, MaxNameSize = 31 };

static bool accept(const char **Text, char C) { return **Text == C && ++*Text; }

static bool readNumber(const char **Text, int *Number, int Least, int Most) {
  if (!isdigit((unsigned char)**Text))
    return false;
  for (*Number = 0; isdigit((unsigned char)**Text) && *Number <= Most; ++*Text)
    *Number = *Number * 10 + **Text - '0';
  return Least <= *Number && *Number <= Most;
}

static bool readName(const char **Text, char *Name) {
  bool IsQuoted = accept(Text, '<');
  int Size = 0;
  for (; IsQuoted ? **Text && **Text != '>' : isalpha((unsigned char)**Text);
       ++*Text)
    if (Size != MaxNameSize)
      Name[Size++] = **Text;
  Name[Size] = '\0';
  return Size >= 3 && (!IsQuoted || accept(Text, '>'));
}

/// Reads [+-]hh[:mm[:ss]] as seconds, or returns \p Default.
static int readTime(const char **Text, int Default) {
  int Sign = !accept(Text, '+') && accept(Text, '-') ? -1 : 1;
  int Hours, Minutes = 0, Seconds = 0;
  if (!readNumber(Text, &Hours, 0, 167))
    return Default;
  if (accept(Text, ':') && readNumber(Text, &Minutes, 0, 59) &&
      accept(Text, ':'))
    readNumber(Text, &Seconds, 0, 59);
  return Sign * (Hours * Hour + Minutes * 60 + Seconds);
}

static bool readChange(const char **Text, __tzrule_type *Rule) {
  accept(Text, ',');
  Rule->ch = accept(Text, 'M') ? 'M' : accept(Text, 'J') ? 'J' : 'D';
  if (Rule->ch == 'M' &&
      !(readNumber(Text, &Rule->m, 1, 12) && accept(Text, '.') &&
        readNumber(Text, &Rule->n, 1, 5) && accept(Text, '.')))
    return false;
  if (!readNumber(Text, &Rule->d, Rule->ch == 'J', Rule->ch == 'M' ? 6 : 365))
    return false;
  Rule->s = accept(Text, '/') ? readTime(Text, 2 * Hour) : 2 * Hour;
  return true;
}

/// Returns whether the zone has a summer time.
static bool readZone(const char *Text, char Names[][MaxNameSize + 1],
                     __tzrule_type *Rules) {
  accept(&Text, ':');
  if (!readName(&Text, Names[0])) {
    strcpy(Names[0], "UTC");
    return false;
  }
  Rules[0].offset = readTime(&Text, 0);
  if (!readName(&Text, Names[1]))
    return false;
  Rules[1].offset = readTime(&Text, Rules[0].offset - Hour);
  if (*Text == '\0')
    Text = ",M3.2.0,M11.1.0"; // The United States' rules.
  return readChange(&Text, &Rules[0]) && readChange(&Text, &Rules[1]);
}

void _tzset_unlocked_r(struct _reent *State) {
  static char Names[2][MaxNameSize + 1];
  const char *Text = _getenv_r(State, "TZ");
  __tzinfo_type *Zone = __gettzinfo();
  // No year matches, so whoever needs the moments of change works them out.
  *Zone = (__tzinfo_type){.__tzyear = -__INT_MAX__};
  _daylight = readZone(Text ? Text : "", Names, Zone->__tzrule);
  _timezone = Zone->__tzrule[0].offset;
  _tzname[0] = Names[0];
  _tzname[1] = Names[_daylight];
}

void _tzset_r(struct _reent *State) { _tzset_unlocked_r(State); }
