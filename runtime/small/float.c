//===- float.c - Lends the small printf newlib's floating point -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "format.h"
#include <stdio.h>
#include <stdlib.h>

int _printf_float(struct Sink *Out, const char *Format, int Width,
                  int Precision, double Value) {
  char Usual[64];
  size_t Size = sizeof Usual;
  char *Text = asnprintf(Usual, &Size, Format, Width, Precision, Value);
  if (!Text)
    return -1;
  for (size_t I = 0; I != Size; ++I)
    Out->Put(Out, Text[I]);
  Out->Count += Size;
  if (Text != Usual)
    free(Text);
  return 0;
}
