//===- setjmp.h - R0's jmp_buf, for newlib ------------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef _MACHINE_SETJMP_H
#define _MACHINE_SETJMP_H

_BEGIN_STD_C

// r16 to r31.
typedef int jmp_buf[16];

// Under -fno-builtin, the name alone does not tell the compiler.
int setjmp(jmp_buf) __attribute__((__returns_twice__));

_END_STD_C

#endif // _MACHINE_SETJMP_H
