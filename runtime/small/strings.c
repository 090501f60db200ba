//===- strings.c - The small sprintf --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "format.h"
#include <stdint.h>
#include <stdio.h>

struct String {
  struct Sink Sink;
  char *Next;
  size_t Room;
};

static void put(struct Sink *Sink, char C) {
  struct String *Out = (struct String *)Sink;
  if (Out->Room > 1) {
    *Out->Next++ = C;
    --Out->Room;
  }
}

WEAK int vsnprintf(char *restrict Buffer, size_t Size,
                   const char *restrict Format, va_list Arguments) {
  struct String Out = {{put, 0}, Buffer, Size};
  int Count = __r0_format(&Out.Sink, Format, Arguments);
  if (Size)
    *Out.Next = '\0';
  return Count;
}

WEAK int vsprintf(char *restrict Buffer, const char *restrict Format,
                  va_list Arguments) {
  return vsnprintf(Buffer, SIZE_MAX, Format, Arguments);
}

WEAK int snprintf(char *restrict Buffer, size_t Size,
                  const char *restrict Format, ...) {
  FORWARD(Format, vsnprintf(Buffer, Size, Format, Arguments));
}

WEAK int sprintf(char *restrict Buffer, const char *restrict Format, ...) {
  FORWARD(Format, vsprintf(Buffer, Format, Arguments));
}
