//===- LinkerHooks.h - What the patched lld calls ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// llvm-patches/ adds one call to each of these, and lib/Linker defines them.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LINKERHOOKS_H
#define R0_LINKERHOOKS_H

#include "r0/ABI.h"

namespace lld::elf {
class TargetInfo;
} // namespace lld::elf

namespace r0 {

lld::elf::TargetInfo *getLinkerTarget();

/// The name of relocation \p Type, or "Unknown".
const char *getRelocationName(uint32_t Type);

} // namespace r0

#endif // R0_LINKERHOOKS_H
