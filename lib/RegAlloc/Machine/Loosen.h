//===- Loosen.h - Undoing coalescing where it hurts -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Coalescing can leave an operand needing more than its instruction asks for: a
// whole tuple's registers for one part, or a class that only some other
// instruction insists on. Where an instruction then has no solution, such an
// operand gets a register of its own, and the function is allocated again.
//
//                                     %a = COPY %1.q3
//     %3.q0 = ADD %1.q3, %2.q0   =>   %b = COPY %2.q0
//                                     %c = ADD %a, %b
//                                     %3.q0 = COPY %c
//
// If that is not enough, the same goes for a physical register that the
// scheduler has left live across the instruction.
//
// A copy may be short of room because it is among fixed registers, as the last
// argument of a call is. So its new copies go as far off as the block allows.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_LOOSEN_H
#define R0_LIB_REGALLOC_MACHINE_LOOSEN_H

#include "Machine/MachineModel.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::coloring {

class Loosener {
public:
  explicit Loosener(const Analyses &Function) : F(Function) {}

  /// Returns whether it changed \p MI. Each instruction can change only a few
  /// times, so that allocating again comes to an end.
  bool loosen(MachineInstr &MI);

private:
  struct Part;

  /// Whether a value that is both a tied input and a plain one keeps one
  /// register for the two.
  enum class Ties { Share, Separate };

  bool loosen(MachineInstr &MI, Register Reg, Ties Policy);
  bool evacuateFixedRegisters(MachineInstr &MI);
  void separate(MachineInstr &MI, Register Reg, const Part &Own,
                bool KeepsRest);

  const Analyses &F;
  /// Copies that are as far from fixed registers as they can be.
  DenseSet<const MachineInstr *> Farthest;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_LOOSEN_H
