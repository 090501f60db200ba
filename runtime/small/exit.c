//===- exit.c - An exit that links only what the program has used ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <reent.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) void __r0_destroy_thread_locals(void);
__attribute__((weak)) void __call_exitprocs(int Status, void *Library);
void __libc_fini_array(void);
#pragma weak _global_impure_ptr

void exit(int Status) {
  if (__r0_destroy_thread_locals)
    __r0_destroy_thread_locals();
  if (__call_exitprocs)
    __call_exitprocs(Status, NULL);
  __libc_fini_array();
  if (&_global_impure_ptr && _global_impure_ptr->__cleanup)
    _global_impure_ptr->__cleanup(_global_impure_ptr);
  _exit(Status);
}
