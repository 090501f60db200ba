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

#include "Recipes.h"

namespace llvm::coloring {

/// A way in which the allocated function may differ from the original.
struct Fault {
  enum Kind {
    WrongValue,
    Removed,
    Unexplained,
    Altered,
    BrokenTie,
    EarlyClobber,
    ReservedRegister,
  };

  Kind What;
  const MachineBasicBlock *Block;
  Pairing At;
  /// The original's register, if the fault concerns one.
  Register Reg;
};

/// Returns the first fault of \p MF against \p Before.
std::optional<Fault> findFault(const MachineFunction &MF, Snapshot &Before,
                               const VirtRegMap *VRM);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_TRANSLATOR_H
