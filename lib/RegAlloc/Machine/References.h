//===- References.h - Who reads and writes each register --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_REFERENCES_H
#define R0_LIB_REGALLOC_MACHINE_REFERENCES_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

/// All that one instruction does to one virtual register.
struct Reference {
  unsigned Instr;
  bool Reads = false, Writes = false;
  /// The register is written before the instruction has read its operands, or
  /// has to be the one that it read.
  bool WritesEarly = false;
  /// The register is read after the call's clobbers, as a statepoint's state
  /// is.
  bool ReadsLate = false;

  // Noted while the instruction is in the cache.
  /// Any number of its operands can be stack slots.
  bool InStackMap = false;
  bool InCopy = false, InImplicitDef = false;
};

class References {
public:
  explicit References(const MachineModel &M);

  /// In layout order. Operands that are only `undef` do not count.
  ArrayRef<Reference> of(Register Reg) const {
    unsigned Index = Reg.virtRegIndex();
    return ArrayRef(All).slice(Starts[Index],
                               Starts[Index + 1] - Starts[Index]);
  }

private:
  std::vector<Reference> All;
  std::vector<unsigned> Starts;
};

/// An instruction that gives \p Reg its value anywhere in the function, or
/// null.
MachineInstr *findRemat(const MachineModel &M, Register Reg,
                        ArrayRef<Reference> Refs);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_REFERENCES_H
