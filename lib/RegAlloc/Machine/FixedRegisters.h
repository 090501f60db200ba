//===- FixedRegisters.h - Registers that are not on offer -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Physical registers that the code names, and those that calls clobber. They
// are not nodes of the graph: they only narrow what each span may take.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_FIXEDREGISTERS_H
#define R0_LIB_REGALLOC_MACHINE_FIXEDREGISTERS_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

class FixedRegisters {
public:
  explicit FixedRegisters(const MachineModel &M);

  /// The colours that nothing claims or clobbers in the slots [Begin, End).
  Mask allowed(const ClassPalette &Registers, Slot Begin, Slot End);

  /// \p Copy writes a fixed register, which is all or part of \p Whole. Returns
  /// the slot up to which \p Whole has to hold nothing but that.
  Slot endOfCopy(const MachineInstr &Copy, MCRegister Whole) const;

  Bank describe(unsigned BankId);

private:
  static constexpr unsigned SlotsPerSummary = 64;

  struct Clobber {
    Slot At;
    /// Null if it preserves nothing.
    const uint32_t *RegMask;
    /// The next clobber that has another mask.
    unsigned NextKind;
  };

  void addUnwinderClobbers();
  Mask preserved(const ClassPalette &Registers, const uint32_t *RegMask);

  const MachineModel &M;
  /// For each bank, the claimed lanes by slot and by run of slots.
  std::vector<std::vector<Mask>> Claimed, Summaries;
  std::vector<Clobber> Clobbers;
  std::vector<unsigned> ClobbersBefore;
  SmallDenseMap<std::pair<const Palette *, const uint32_t *>, Mask, 16> Known;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_FIXEDREGISTERS_H
