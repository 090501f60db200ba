//===- start.c - From reset to main ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <stdint.h>
#include <stdlib.h>

extern uint32_t __data_start[], __data_end[], __bss_end[];
extern const uint32_t __data_image[];
int main(int argc, char **argv, char **envp);
void __libc_init_array(void);
void __libc_fini_array(void);
int __register_exitproc(int Kind, void (*Function)(void), void *, void *);
// It takes more room from _sbrk, but only if something else links that.
__asm__(".globl _sbrk");

// memcpy and memset may themselves be among what runs from RAM.
__attribute__((no_builtin)) _Noreturn void __r0_start(void) {
  uint32_t *To = __data_start;
  for (const uint32_t *From = __data_image; To < __data_end;)
    *To++ = *From++;
  while (To < __bss_end)
    *To++ = 0;
  // The compiler must not know where these have been written.
  __asm__ volatile("" : : : "memory");

#ifndef R0_SMALL
  // This is atexit, which would link malloc.
  __register_exitproc(0, __libc_fini_array, NULL, NULL);
#endif
  __libc_init_array();
  char Name[] = "", *Arguments[] = {Name, NULL};
  exit(main(1, Arguments, Arguments + 1));
}
