//===- OperandFolder.h - Memory as an operand -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A reference needs no register if its instruction can reach memory itself: a
// copy becomes a load or a store, and some targets have memory operands.
//
//     %a = LOAD %stack.0
//     %b = ADD %b, %a         =>      %b = ADD %b, %stack.0
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_OPERANDFOLDER_H
#define R0_LIB_REGALLOC_MACHINE_OPERANDFOLDER_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

class OperandFolder {
public:
  /// The instructions that the target would not fold after all, though it did a
  /// copy of them. They are kept from round to round, so that rounds end.
  using Refusals = SmallPtrSet<const MachineInstr *, 4>;

  OperandFolder(MachineModel &M, Refusals &Refused) : M(M), Refused(Refused) {}
  ~OperandFolder();

  /// What folding adds to the span's instruction, if it can be done. Asks the
  /// target about a copy of the instruction, and leaves the function as it was.
  std::optional<unsigned> price(SpanId Id);

  /// Folds the span's value, which is in \p StackSlot unless it is
  /// rematerialised. Returns false if the target refuses after all.
  bool fold(SpanId Id, int StackSlot);

private:
  using Operands = SmallVector<unsigned, 4>;

  bool isPlainCopy(const MachineInstr &MI, const Span &S) const;
  Operands foldableOperands(const MachineInstr &MI, const Span &S) const;
  MachineInstr *askTarget(MachineInstr &MI, const Span &S,
                          ArrayRef<unsigned> Indices, int StackSlot);
  std::optional<unsigned> probe(MachineInstr &MI, const Span &S,
                                ArrayRef<unsigned> Indices);
  MachineInstr *foldCopy(MachineInstr &MI, const Span &S, int StackSlot);
  void updateOthers(const MachineInstr &New, Register Folded, bool HasHelpers);
  void replace(MachineInstr &Old, MachineInstr &New, unsigned FirstFolded);

  MachineModel &M;
  Refusals &Refused;
  SmallDenseMap<const TargetRegisterClass *, int> TrialSlots;
  /// In the hopeful round, what folds once is taken to fold wherever the
  /// opcode, the operand, its sub-register and its class are the same.
  DenseMap<std::tuple<unsigned, unsigned, unsigned, unsigned>,
           std::optional<unsigned>>
      Known;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_OPERANDFOLDER_H
