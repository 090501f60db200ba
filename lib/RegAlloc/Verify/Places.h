//===- Places.h - Registers and slots as names and cells --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A part of a physical register has one number, both as a name and as a cell.
// Virtual registers have a name for each part, and stack slots a cell.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_PLACES_H
#define R0_LIB_REGALLOC_VERIFY_PLACES_H

#include "RegisterParts.h"
#include "Snapshot.h"
#include "ValueFlow.h"

namespace llvm {
class VirtRegMap;
} // namespace llvm

namespace llvm::coloring {

class Places {
public:
  /// \p VRM may be null once no virtual register is left in \p MF.
  Places(const MachineFunction &MF, const Snapshot &Before,
         const VirtRegMap *VRM, flow::Program &Program);

  const flow::Cells &partsOf(MCRegister Reg) const { return Parts.of(Reg); }

  /// The parts of every physical register that either program names.
  const flow::Cells &partsInUse() const { return InUse; }

  /// Those of them that \p Mask does not preserve. A null one preserves none.
  const flow::Cells &partsClobberedBy(const uint32_t *Mask);

  /// The names that an operand of the original program reads or writes.
  flow::Names namesOf(const MachineOperand &MO);

  /// The names that an original definition leaves undefined, beside its own.
  flow::Names namesVoidedBy(const MachineOperand &MO);

  /// The register of an operand of the allocated program, if it has one.
  MCRegister registerOf(const MachineOperand &MO) const;

  flow::Cells cellsOf(const MachineOperand &MO) const {
    return partsOf(registerOf(MO));
  }
  flow::Cells cellsOfSlot(int FrameIndex);

  /// Where an original operand lies, if \p Whole holds all of its register.
  flow::Cells cellsWithin(ArrayRef<flow::Cell> Whole, const MachineOperand &MO);

  flow::Cells newCells(unsigned Count);

  /// The most parts that a register in use has, and so the cells of a slot.
  unsigned widest() const { return Widest; }

private:
  std::vector<MCRegister> findRegistersInUse() const;
  SmallVector<unsigned, 4> positionsOf(Register VirtReg, unsigned SubIdx) const;
  flow::Names namesOf(Register VirtReg, unsigned SubIdx);

  const MachineFunction &MF;
  const TargetRegisterInfo &TRI;
  const Snapshot &Before;
  const VirtRegMap *VRM;
  flow::Program &Program;
  std::vector<MCRegister> Registers;
  RegisterParts Parts;
  flow::Cells InUse;
  unsigned Widest = 0;
  /// Hands out references, which must stay valid.
  std::map<const uint32_t *, flow::Cells> Clobbered;
  DenseMap<Register, flow::Name> FirstName;
  DenseMap<int, flow::Cells> Slots;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_PLACES_H
