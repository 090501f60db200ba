//===- uchar.h - UTF-16 and UTF-32 characters ---------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef _R0_UCHAR_H
#define _R0_UCHAR_H

#include <_ansi.h>
#include <stddef.h>
#include <sys/_types.h>

#ifndef _MBSTATE_T
#define _MBSTATE_T
typedef _mbstate_t mbstate_t;
#endif

#if !defined(__cplusplus) || __cplusplus < 201103L && !defined(_LIBCPP_VERSION)
typedef __CHAR16_TYPE__ char16_t;
typedef __CHAR32_TYPE__ char32_t;
#endif

_BEGIN_STD_C

size_t mbrtoc16(char16_t *__restrict, const char *__restrict, size_t,
                mbstate_t *__restrict);
size_t c16rtomb(char *__restrict, char16_t, mbstate_t *__restrict);
size_t mbrtoc32(char32_t *__restrict, const char *__restrict, size_t,
                mbstate_t *__restrict);
size_t c32rtomb(char *__restrict, char32_t, mbstate_t *__restrict);

_END_STD_C

#endif
