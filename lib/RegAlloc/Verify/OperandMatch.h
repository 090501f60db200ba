//===- OperandMatch.h - Which operand stands for which ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction may come out of allocation commuted, or with stack slots in
// place of the registers of a stack map or of inline assembly. In each case its
// operands can still be told apart.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_OPERANDMATCH_H
#define R0_LIB_REGALLOC_VERIFY_OPERANDMATCH_H

#include "Pairing.h"

namespace llvm::coloring {

struct OperandMatch {
  /// Two inputs that have changed places. {0, 0} stands for none.
  using Swap = std::pair<unsigned, unsigned>;

  /// The register or stack slot in the place of each original operand. Any but
  /// a virtual register stands for itself.
  SmallVector<const MachineOperand *, 8> Operands;
  /// The orders of inputs in which the instruction means what it did.
  SmallVector<Swap, 2> Orders;

  const MachineOperand &at(const MachineOperand &Old, Swap Order = {}) const {
    unsigned Index = Old.getOperandNo();
    auto [A, B] = Order;
    return *Operands[Index == A ? B : Index == B ? A : Index];
  }
};

/// Fails if \p New is another instruction, as most folded ones are.
std::optional<OperandMatch> matchOperands(const MachineInstr &Old,
                                          MachineInstr &New,
                                          const Snapshot &Before);

/// A target may fold the first input of a comparison by exchanging the two, and
/// mirroring the conditions that test the result. If \p Block starts with a
/// comparison that can be folded so, this returns the input that its conditions
/// need in memory, and mirrors those of the originals to agree.
const MachineOperand *settleComparison(ArrayRef<Pairing> Block,
                                       const Snapshot &Before);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_OPERANDMATCH_H
