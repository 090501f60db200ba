//===- lock.h - newlib's locks, for threads -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The files of newlib that take locks are compiled again with this header. A
// lock stays an int, so that a FILE has the same layout with and without
// threads.
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_THREADS_SYS_LOCK_H
#define R0_RUNTIME_THREADS_SYS_LOCK_H

#include_next <sys/lock.h>

void __r0_lock(int *Lock);
void __r0_unlock(int *Lock);

#undef __LOCK_INIT
#undef __LOCK_INIT_RECURSIVE
#undef __lock_init_recursive
#undef __lock_acquire
#undef __lock_acquire_recursive
#undef __lock_release
#undef __lock_release_recursive

#define __LOCK_INIT(Storage, Lock) Storage int Lock = 0;
#define __LOCK_INIT_RECURSIVE __LOCK_INIT
#define __lock_init_recursive(Lock) ((void)((Lock) = 0))
#define __lock_acquire(Lock) __r0_lock(&(Lock))
#define __lock_acquire_recursive __lock_acquire
#define __lock_release(Lock) __r0_unlock(&(Lock))
#define __lock_release_recursive __lock_release

#endif // R0_RUNTIME_THREADS_SYS_LOCK_H
