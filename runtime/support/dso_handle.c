//===- dso_handle.c - The program's key for __cxa_atexit ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Null stands for the main program, and there is no other module.
void *__dso_handle = 0;
