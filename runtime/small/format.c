//===- format.c - The core of the small printf ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "format.h"
#include <stdbool.h>
#include <stdint.h>

#pragma weak _printf_float

static const char FlagLetters[] = "-+ #0";
enum { Left = 1, Plus = 2, Space = 4, Alternate = 8, Zero = 16 };

struct Field {
  unsigned Flags;
  /// A negative precision is none.
  int Width, Precision;
};

static void put(struct Sink *Out, char C) {
  Out->Put(Out, C);
  ++Out->Count;
}

static void repeat(struct Sink *Out, char C, int Times) {
  while (Times-- > 0)
    put(Out, C);
}

static int measure(const char *Text, int Limit) {
  int Length = 0;
  while (Length != Limit && Text[Length])
    ++Length;
  return Length;
}

static int find(const char *Letters, char C) {
  for (int I = 0; Letters[I]; ++I)
    if (Letters[I] == C)
      return I;
  return -1;
}

static void putField(struct Sink *Out, const struct Field *F,
                     const char *Prefix, int Zeros, const char *Text,
                     int Length) {
  int Padding = F->Width - measure(Prefix, -1) - Zeros - Length;
  if (!(F->Flags & Left))
    repeat(Out, ' ', Padding);
  while (*Prefix)
    put(Out, *Prefix++);
  repeat(Out, '0', Zeros);
  while (Length--)
    put(Out, *Text++);
  if (F->Flags & Left)
    repeat(Out, ' ', Padding);
}

/// In pieces, which need no routine for 64-bit division. Returns the remainder.
static unsigned divide(uint64_t *Value, unsigned Base) {
  uint32_t High = *Value >> 32, Low = *Value;
  uint32_t Middle = High % Base << 16 | Low >> 16;
  uint32_t Bottom = Middle % Base << 16 | (Low & 0xffff);
  *Value = (uint64_t)(High / Base) << 32 | Middle / Base << 16 | Bottom / Base;
  return Bottom % Base;
}

static void putInteger(struct Sink *Out, const struct Field *F, char Kind,
                       uint64_t Value) {
  const char *Prefix = "";
  unsigned Base = Kind == 'o' ? 8 : find("pxX", Kind) >= 0 ? 16 : 10;
  if (Kind == 'd' || Kind == 'i') {
    Prefix = (int64_t)Value < 0 ? "-"
             : F->Flags & Plus  ? "+"
             : F->Flags & Space ? " "
                                : "";
    Value = (int64_t)Value < 0 ? -Value : Value;
  } else if (Kind == 'p' || (Base == 16 && Value && F->Flags & Alternate)) {
    Prefix = Kind == 'X' ? "0X" : "0x";
  }

  char Digits[22], *First = Digits + sizeof Digits;
  while (Value) {
    unsigned Digit = divide(&Value, Base);
    *--First = Digit + (Digit < 10 ? '0' : (Kind == 'X' ? 'A' : 'a') - 10);
  }
  int Length = Digits + sizeof Digits - First, Least = F->Precision;
  if (Least < 0) {
    Least =
        (F->Flags & (Zero | Left)) == Zero ? F->Width - measure(Prefix, -1) : 1;
    Least = Least < 1 ? 1 : Least;
  }
  int Zeros =
      Least > Length ? Least - Length : Base == 8 && F->Flags & Alternate;
  putField(Out, F, Prefix, Zeros, First, Length);
}

static bool putReal(struct Sink *Out, const struct Field *F, char Kind,
                    double Value) {
  char Format[sizeof "%-+ #0*.*f"], *End = Format;
  *End++ = '%';
  for (int I = 0; FlagLetters[I]; ++I)
    if (F->Flags >> I & 1)
      *End++ = FlagLetters[I];
  *End++ = '*', *End++ = '.', *End++ = '*', *End++ = Kind, *End = '\0';
  return _printf_float(Out, Format, F->Width, F->Precision, Value) >= 0;
}

static int readNumber(const char **Format, va_list *Arguments) {
  if (**Format == '*')
    return ++*Format, va_arg(*Arguments, int);
  int Number = 0;
  while (**Format >= '0' && **Format <= '9')
    Number = Number * 10 + (*(*Format)++ - '0');
  return Number;
}

static uint64_t readInteger(va_list *Arguments, int Bits, bool IsSigned) {
  if (Bits == 64)
    return va_arg(*Arguments, uint64_t);
  uint32_t Top = va_arg(*Arguments, uint32_t) << (32 - Bits);
  return IsSigned ? (uint64_t)((int32_t)Top >> (32 - Bits))
                  : Top >> (32 - Bits);
}

/// Returns what follows the conversion, or null.
static const char *convert(struct Sink *Out, const char *Format,
                           va_list *Arguments) {
  struct Field F = {0, 0, -1};
  for (int Flag; (Flag = find(FlagLetters, *Format)) >= 0; ++Format)
    F.Flags |= 1 << Flag;
  if ((F.Width = readNumber(&Format, Arguments)) < 0) {
    F.Flags |= Left;
    F.Width = -F.Width;
  }
  if (*Format == '.') {
    ++Format;
    F.Precision = readNumber(&Format, Arguments);
  }
  int Bits = 32, Longs = 0;
  for (; find("hljztL", *Format) >= 0; ++Format) {
    Longs += *Format == 'l' ? 1 : *Format == 'j' ? 2 : 0;
    Bits = Longs == 2 ? 64 : *Format == 'h' ? Bits / 2 : Bits;
  }

  char Kind = *Format++;
  int Integer = find("diuoxXp", Kind);
  if (Integer >= 0) {
    putInteger(Out, &F, Kind, readInteger(Arguments, Bits, Integer < 2));
  } else if (Kind == '%' || (Kind == 'c' && !Longs)) {
    char C = Kind == '%' ? Kind : va_arg(*Arguments, int);
    putField(Out, &F, "", 0, &C, 1);
  } else if (Kind == 's' && !Longs) {
    const char *Text = va_arg(*Arguments, const char *);
    Text = Text ? Text : "(null)";
    putField(Out, &F, "", 0, Text, measure(Text, F.Precision));
  } else {
    bool IsReal = find("aAeEfFgG", Kind) >= 0;
    if (IsReal && _printf_float)
      return putReal(Out, &F, Kind, va_arg(*Arguments, double)) ? Format : NULL;
    for (const char *Why = IsReal ? "[link with -u _printf_float]"
                                  : "[not in the small printf]";
         *Why;)
      put(Out, *Why++);
    return NULL;
  }
  return Format;
}

int __r0_format(struct Sink *Out, const char *Format, va_list Arguments) {
  // On R0, a va_list is a plain pointer.
  for (char C; Format && (C = *Format++);)
    if (C == '%')
      Format = convert(Out, Format, &Arguments);
    else
      put(Out, C);
  return Format ? Out->Count : -1;
}
