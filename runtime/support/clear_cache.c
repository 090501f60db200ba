//===- clear_cache.c - __builtin___clear_cache ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// The machine has no caches. Hardware that has some can replace this.
void __clear_cache(void *Begin, void *End) {}
