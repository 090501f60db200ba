//===- Places.h - Registers and slots as names and cells --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Registers overlap, so each is followed as a list of parts that do not: x86's
// RAX is AL, AH, the top of EAX and the top of RAX. Register units will not do,
// as they cannot tell RAX from EAX. Registers of one class have lists of one
// shape, and copies and spills carry parts across by position.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_PLACES_H
#define R0_LIB_REGALLOC_VERIFY_PLACES_H

#include "Snapshot.h"
#include "ValueFlow.h"
#include <map>

namespace llvm {
class VirtRegMap;
} // namespace llvm

namespace llvm::coloring {

class Places {
public:
  /// \p VRM may be null once no virtual register is left in \p MF.
  Places(const MachineFunction &MF, const Snapshot &Before,
         const VirtRegMap *VRM, flow::Program &Program);

  /// A part of a physical register is numbered as the smallest register that
  /// covers it, both as a name and as a cell.
  const flow::Cells &partsOf(MCRegister Reg);

  /// The names that an operand of the original program reads or writes.
  flow::Names namesOf(const MachineOperand &MO);

  /// The names that an original definition leaves undefined, beside its own.
  flow::Names namesVoidedBy(const MachineOperand &MO);

  /// The register of an operand of the allocated program, if it has one.
  MCRegister registerOf(const MachineOperand &MO) const;

  flow::Cells cellsOf(const MachineOperand &MO) {
    return partsOf(registerOf(MO));
  }
  flow::Cells cellsOfSlot(int FrameIndex);
  flow::Cells newCells(unsigned Count);

  /// The parts that a call with this mask does not preserve.
  const flow::Cells &partsClobberedBy(const uint32_t *Mask);

private:
  flow::Names namesOf(Register VirtReg, unsigned SubIdx);

  const MachineFunction &MF;
  const TargetRegisterInfo &TRI;
  const Snapshot &Before;
  const VirtRegMap *VRM;
  flow::Program &Program;
  // These two hand out references, which must stay valid.
  std::map<unsigned, flow::Cells> Parts;
  std::map<const uint32_t *, flow::Cells> Clobbered;
  DenseMap<Register, flow::Name> FirstName;
  DenseMap<int, flow::Cells> Slots;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_PLACES_H
