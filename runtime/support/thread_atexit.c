//===- thread_atexit.c - Destructors of C++ thread-locals -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The one thread ends when the program does.
//
//===----------------------------------------------------------------------===//

int __cxa_atexit(void (*Destroy)(void *), void *Object, void *Module);

int __cxa_thread_atexit(void (*Destroy)(void *), void *Object, void *Module) {
  return __cxa_atexit(Destroy, Object, Module);
}
