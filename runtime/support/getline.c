//===- getline.c - POSIX's names for newlib's line readers ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <stdio.h>

__attribute__((weak)) ssize_t getdelim(char **Line, size_t *Size, int End,
                                       FILE *Stream) {
  return __getdelim(Line, Size, End, Stream);
}

__attribute__((weak)) ssize_t getline(char **Line, size_t *Size, FILE *Stream) {
  return __getdelim(Line, Size, '\n', Stream);
}
