//===- References.h - Who reads and writes each register --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_REFERENCES_H
#define R0_LIB_REGALLOC_MACHINE_REFERENCES_H

#include "Machine/FunctionSlots.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm::coloring {

/// All that one instruction does to one virtual register.
struct Reference {
  unsigned Instr;
  bool Reads = false, Writes = false;
  /// The register is written before the instruction has read its operands, or
  /// has to be the one that it read.
  bool WritesEarly = false;
  /// The first of those two.
  bool ClobbersEarly = false;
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
  References(const FunctionSlots &Slots, const MachineRegisterInfo &MRI);

  /// In layout order. Operands that are only `undef` do not count.
  ArrayRef<Reference> of(Register Reg) const {
    unsigned Index = Reg.virtRegIndex();
    return ArrayRef(All).slice(Starts[Index],
                               Starts[Index + 1] - Starts[Index]);
  }

  /// Whether an instruction copies one virtual register to another.
  bool isVirtualCopy(unsigned Instr) const { return VirtualCopies[Instr]; }

  /// The instructions that have an early-clobber result and an `undef` input.
  SmallVector<unsigned> WithUndefinedInput;

private:
  std::vector<Reference> All;
  std::vector<unsigned> Starts;
  BitVector VirtualCopies;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_REFERENCES_H
