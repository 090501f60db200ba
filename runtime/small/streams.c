//===- streams.c - The small fprintf --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "format.h"
#include <stdio.h>

struct Stream {
  struct Sink Sink;
  FILE *File;
  int Result;
};

static void put(struct Sink *Sink, char C) {
  struct Stream *Out = (struct Stream *)Sink;
  if (fputc(C, Out->File) == EOF)
    Out->Result = EOF;
}

WEAK int vfprintf(FILE *restrict File, const char *restrict Format,
                  va_list Arguments) {
  struct Stream Out = {{put, 0}, File, 0};
  int Count = __r0_format(&Out.Sink, Format, Arguments);
  return Out.Result | Count;
}

WEAK int fprintf(FILE *restrict File, const char *restrict Format, ...) {
  FORWARD(Format, vfprintf(File, Format, Arguments));
}

/// assert calls this.
WEAK int fiprintf(FILE *File, const char *Format, ...) {
  FORWARD(Format, vfprintf(File, Format, Arguments));
}
