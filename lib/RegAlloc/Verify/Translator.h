//===- Translator.h - From paired instructions to value flow ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// States what each pairing of an original and an allocated instruction does to
// names and cells, and what it expects of them.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_TRANSLATOR_H
#define R0_LIB_REGALLOC_VERIFY_TRANSLATOR_H

#include "Fault.h"

namespace llvm {
class VirtRegMap;
} // namespace llvm

namespace llvm::coloring {

/// Returns the first fault of \p MF against \p Before.
std::optional<Fault> findFault(MachineFunction &MF, const Snapshot &Before,
                               const VirtRegMap *VRM);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_TRANSLATOR_H
