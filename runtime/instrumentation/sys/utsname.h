//===- utsname.h - The host's name, for %h in a file's name -------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_RUNTIME_INSTRUMENTATION_SYS_UTSNAME_H
#define R0_RUNTIME_INSTRUMENTATION_SYS_UTSNAME_H

struct utsname {
  const char *nodename;
};

static inline int uname(struct utsname *Names) {
  Names->nodename = "r0";
  return 0;
}

#endif // R0_RUNTIME_INSTRUMENTATION_SYS_UTSNAME_H
