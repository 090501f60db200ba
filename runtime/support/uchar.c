//===- uchar.c - The conversions of uchar.h -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <errno.h>
#include <uchar.h>
#include <wchar.h>

enum { High = 0xd800, Low = 0xdc00, Half = 0x3ff, FirstPair = 0x10000 };

/// A count that newlib's own conversions never leave in a state.
enum { HoldsSurrogate = -1 };

static int isSurrogate(char32_t C, char32_t Kind) {
  return (C & ~Half) == Kind;
}

static size_t refuse(void) {
  errno = EILSEQ;
  return -1;
}

__attribute__((weak)) size_t mbrtoc32(char32_t *restrict Result,
                                      const char *restrict Text, size_t Size,
                                      mbstate_t *restrict State) {
  static mbstate_t Own;
  wchar_t Wide;
  size_t Used = mbrtowc(&Wide, Text, Size, State ? State : &Own);
  if (!Text || Used >= (size_t)-2)
    return Used;
  if (isSurrogate(Wide, High) || isSurrogate(Wide, Low))
    return refuse();
  if (Result)
    *Result = Wide;
  return Used;
}

__attribute__((weak)) size_t c32rtomb(char *restrict Text, char32_t C,
                                      mbstate_t *restrict State) {
  static mbstate_t Own;
  if (Text && (isSurrogate(C, High) || isSurrogate(C, Low)))
    return refuse();
  return wcrtomb(Text, C, State ? State : &Own);
}

__attribute__((weak)) size_t mbrtoc16(char16_t *restrict Result,
                                      const char *restrict Text, size_t Size,
                                      mbstate_t *restrict State) {
  static mbstate_t Own;
  State = State ? State : &Own;
  char32_t C = State->__value.__wch;
  size_t Used = -3;
  if (State->__count == HoldsSurrogate) {
    *State = (mbstate_t){0};
  } else if ((Used = mbrtoc32(&C, Text, Size, State)) >= (size_t)-2) {
    return Used;
  } else if (Text && C >= FirstPair) {
    *State = (mbstate_t){HoldsSurrogate, {Low | (C & Half)}};
    C = High | (C - FirstPair) >> 10;
  }
  if (Result && Text)
    *Result = C;
  return Used;
}

__attribute__((weak)) size_t c16rtomb(char *restrict Text, char16_t C,
                                      mbstate_t *restrict State) {
  static mbstate_t Own;
  State = State ? State : &Own;
  if (State->__count == HoldsSurrogate) {
    char32_t First = State->__value.__wch;
    *State = (mbstate_t){0};
    if (!Text || !isSurrogate(C, Low))
      return refuse();
    return c32rtomb(Text, FirstPair + ((First & Half) << 10 | (C & Half)),
                    State);
  }
  if (!Text || !isSurrogate(C, High))
    return c32rtomb(Text, C, State);
  *State = (mbstate_t){HoldsSurrogate, {C}};
  return 0;
}
