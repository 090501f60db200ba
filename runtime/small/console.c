//===- console.c - Standard output without a FILE -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "format.h"
#include <stdio.h>
#include <string.h>

// These are there only if the program uses streams in other ways.
#pragma weak fflush
#pragma weak _impure_ptr

int _write(int File, const void *Buffer, size_t Size);

struct Console {
  struct Sink Sink;
  int Result;
  unsigned char Used;
  char Waiting[63];
};

/// Returns 0 or EOF.
static int send(const char *Text, size_t Size) {
  int File = 1;
  if (fflush) {
    fflush(stdout);
    File = stdout->_file;
  }
  for (int Sent; Size; Text += Sent, Size -= Sent)
    if ((Sent = _write(File, Text, Size)) <= 0)
      return EOF;
  return 0;
}

WEAK int(putchar)(int C) {
  char Byte = C;
  return send(&Byte, 1) | (unsigned char)Byte;
}

WEAK int puts(const char *Text) {
  return send(Text, strlen(Text)) | send("\n", 1);
}

static void flush(struct Console *Out) {
  Out->Result |= send(Out->Waiting, Out->Used);
  Out->Used = 0;
}

static void put(struct Sink *Sink, char C) {
  struct Console *Out = (struct Console *)Sink;
  if (Out->Used == sizeof Out->Waiting)
    flush(Out);
  Out->Waiting[Out->Used++] = C;
}

WEAK int vprintf(const char *restrict Format, va_list Arguments) {
  struct Console Out;
  Out.Sink = (struct Sink){put, 0};
  Out.Result = Out.Used = 0;
  int Count = __r0_format(&Out.Sink, Format, Arguments);
  flush(&Out);
  return Out.Result | Count;
}

WEAK int printf(const char *restrict Format, ...) {
  FORWARD(Format, vprintf(Format, Arguments));
}
