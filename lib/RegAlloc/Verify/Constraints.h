//===- Constraints.h - What instructions ask of registers -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rules that hold whatever the registers contain, and so for undefined
// inputs and dead results too: classes, ties, early clobbers and reserved
// registers.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_CONSTRAINTS_H
#define R0_LIB_REGALLOC_VERIFY_CONSTRAINTS_H

#include "Fault.h"
#include "OperandMatch.h"
#include "Places.h"

namespace llvm::coloring {

class Constraints {
public:
  Constraints(const MachineFunction &MF, const Snapshot &Before,
              const Places &Where);

  /// Holds an instruction to what its original asked.
  std::optional<Fault> checkKept(const MachineInstr &Old,
                                 const OperandMatch &Match) const;

  /// Holds an added or folded instruction to what it asks itself.
  std::optional<Fault> checkNew(const MachineInstr &MI) const;

private:
  bool isInClass(const MachineOperand &New) const;
  bool wasAllowed(const MachineOperand &Old, MCRegister Reg) const;
  bool overlap(const MachineOperand &A, const MachineOperand &B) const;
  std::optional<Fault> checkResult(const MachineOperand &Def,
                                   const OperandMatch &Match) const;

  const MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  const TargetRegisterInfo &TRI;
  const Snapshot &Before;
  const Places &Where;
  /// The physical registers that the original writes by name.
  BitVector Written;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_CONSTRAINTS_H
