//===- hostcall.c - The host's errors, as newlib's ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "hostcall.h"
#include <errno.h>

#define AT_NUMBER(Number, Name) [Number] = Name,
static const unsigned char Errors[] = {R0_HOST_ERRORS(AT_NUMBER)};

// newlib's wrappers, such as _read_r, take the error from this variable.
#undef errno
extern int errno;

#ifdef R0_SMALL
// A program that never reads errno does without the kilobyte that holds it.
#pragma weak errno
#pragma weak _impure_ptr

int __r0_fail(int Error) {
  if (&errno)
    errno = Error;
  if (&_impure_ptr)
    _impure_ptr->_errno = Error;
  return -1;
}
#else
int __r0_fail(int Error) {
  errno = *__errno() = Error;
  return -1;
}
#endif

int64_t __r0_check(int64_t Result) {
  if (Result >= 0)
    return Result;
  return __r0_fail(Result > -(int)sizeof(Errors) ? Errors[-Result] : EIO);
}

void __r0_read_calendar(struct R0HostMoment *Now) {
  (void)HOSTCALL(R0HostTime, Now);
}
