//===- start.c - From the entry point to main -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <stdlib.h>

extern char **environ;
int main(int argc, char **argv, char **envp);
void __libc_init_array(void);
void __libc_fini_array(void);
int __register_exitproc(int Kind, void (*Function)(void), void *, void *);
// It takes more room from _sbrk, but only if something else links that.
__asm__(".globl _sbrk");

/// Returns how many strings the Size bytes at Text hold, and lists them, with a
/// null at the end, if List is not null.
static int listStrings(char *Text, size_t Size, char **List) {
  int Count = 0;
  for (size_t I = 0; I != Size; ++I) {
    if (I != 0 && Text[I - 1] != '\0')
      continue;
    if (List)
      List[Count] = Text + I;
    ++Count;
  }
  if (List)
    List[Count] = NULL;
  return Count;
}

#ifdef R0_FIXED_FRAME
// For a machine that has no register to spare as a frame pointer.
void *_sbrk(ptrdiff_t Distance);
#define ARRAY(Type, Name, Count)                                               \
  Type *Name = _sbrk(__builtin_align_up((Count) * sizeof(Type), 8))
#else
#define ARRAY(Type, Name, Count) Type Name[Count]
#endif

_Noreturn void __r0_start(void) {
  // These live on the stack, so that a program need not link malloc.
  size_t ArgumentSize = HOSTCALL(R0HostArguments, 0, 0);
  size_t VariableSize = HOSTCALL(R0HostEnvironment, 0, 0);
  ARRAY(char, Text, ArgumentSize + VariableSize + 1);
  char *VariableText = Text + ArgumentSize;
  (void)HOSTCALL(R0HostArguments, Text, ArgumentSize);
  (void)HOSTCALL(R0HostEnvironment, VariableText, VariableSize);

  ARRAY(char *, Arguments, listStrings(Text, ArgumentSize, NULL) + 1);
  ARRAY(char *, Variables, listStrings(VariableText, VariableSize, NULL) + 1);
  int Count = listStrings(Text, ArgumentSize, Arguments);
  listStrings(VariableText, VariableSize, Variables);
  environ = Variables;

#ifndef R0_SMALL
  // This is atexit, which would link malloc.
  __register_exitproc(0, __libc_fini_array, NULL, NULL);
#endif
  __libc_init_array();
  exit(main(Count, Arguments, environ));
}
