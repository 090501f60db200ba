//===- Fault.h - How an allocation can be wrong -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_FAULT_H
#define R0_LIB_REGALLOC_VERIFY_FAULT_H

#include "Pairing.h"

namespace llvm::coloring {

struct Fault {
  enum Kind {
    WrongValue,
    StrayInput,
    Removed,
    Unexplained,
    Altered,
    AfterBranch,
    BrokenTie,
    EarlyClobber,
    SharedResult,
    ReservedRegister,
    WrongClass,
  };

  Kind What;
  /// The register that it concerns, if any: the original's, where there is one.
  Register Reg = Register();
  const MachineBasicBlock *Block = nullptr;
  Pairing At = {};
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_FAULT_H
