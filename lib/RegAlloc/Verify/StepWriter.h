//===- StepWriter.h - Writes to registers, as steps -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Collects the steps of one block of the value flow, and knows what it does to
// names, cells and recipes when either program writes a register or a slot.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_STEPWRITER_H
#define R0_LIB_REGALLOC_VERIFY_STEPWRITER_H

#include "Recipes.h"

namespace llvm::coloring {

class StepWriter {
public:
  StepWriter(const TargetRegisterInfo &TRI, const Snapshot &Before,
             Places &Where, const Recipes &Known)
      : TRI(TRI), Before(Before), Where(Where), Known(Known) {}

  /// Returns the steps so far, and carries on after \p Others.
  std::vector<flow::Step> exchange(std::vector<flow::Step> Others) {
    return std::exchange(Steps, std::move(Others));
  }

  void emit(flow::Step S) { Steps.push_back(std::move(S)); }

  /// Emits a step that writes names, and empties the recipes that read them.
  template <typename StepOnNames> void emitWrite(StepOnNames S) {
    for (flow::Name N : S.To)
      if (flow::Cells Stale = Known.cellsThatDependOn(N); !Stale.empty())
        emit(flow::Clobber{Stale});
    if (!S.To.empty())
      emit(std::move(S));
  }

  /// The cells of a register, unless it ignores writes.
  flow::Cells writtenBy(const MachineOperand &MO);

  /// The cells of a register or a stack slot that receive the result \p Old.
  flow::Cells overwrite(const MachineOperand &Old, const MachineOperand &Place);

  /// Gives \p Old a new value, which \p In and the instruction's recipe hold.
  void define(const Original &O, const MachineOperand &Old,
              ArrayRef<flow::Cell> In);

  /// Both programs receive new values in these parts of physical registers.
  void defineInPlace(ArrayRef<flow::Cell> Parts);

  /// Neither program may count on these parts of physical registers any more.
  void lose(const flow::Cells &Parts);

  void clobberMasks(const MachineInstr &MI);
  void clobberDefs(const MachineInstr &MI);

  /// An original copy, or IMPLICIT_DEF.
  void copyNames(const MachineInstr &Old);

  /// An allocated copy, or a bundle of copies that happen at once.
  void copyCells(const MachineInstr &First);

private:
  void voidBeside(const MachineOperand &Old);

  const TargetRegisterInfo &TRI;
  const Snapshot &Before;
  Places &Where;
  const Recipes &Known;
  std::vector<flow::Step> Steps;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_STEPWRITER_H
