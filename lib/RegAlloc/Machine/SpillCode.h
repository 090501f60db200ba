//===- SpillCode.h - Moves that a target builds -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Copies, stores, reloads and rematerialisations. A target's hooks assume the
// classes that LLVM's own allocators bring them. For another class, a release
// build of a hook may emit nothing, or an instruction with opcode 0, and M68k's
// overwrite the flags. So what they emit is looked at. The caller gives the new
// instructions their indexes.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_SPILLCODE_H
#define R0_LIB_REGALLOC_MACHINE_SPILLCODE_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

class SpillCode {
public:
  using Iterator = MachineBasicBlock::iterator;
  enum class Access { Store, Reload };

  explicit SpillCode(const Analyses &Function) : F(Function) {}

  /// Copies the \p Live lanes of a virtual register. Reading the others would
  /// read registers that hold nothing.
  void copy(MachineBasicBlock &MBB, Iterator At, Register To, Register From,
            LaneBitmask Live);

  /// Makes the lanes of \p Reg that are not \p Live hold something, so that
  /// code which stores it part by part reads nothing undefined.
  void defineRest(MachineBasicBlock &MBB, Iterator At, Register Reg,
                  LaneBitmask Live);

  void rematerialize(MachineBasicBlock &MBB, Iterator At, Register To,
                     const MachineInstr &Original, const DebugLoc &Loc);

  /// Stores or reloads \p Reg, of class \p RC, with no other register's help.
  /// Returns false, adding nothing, if the target cannot.
  bool accessDirectly(MachineBasicBlock &MBB, Iterator At, Access Kind,
                      Register Reg, const TargetRegisterClass *RC,
                      int StackSlot);

  /// As accessDirectly(), but may go through a new register of a related class.
  bool access(MachineBasicBlock &MBB, Iterator At, Access Kind, Register Reg,
              int StackSlot);

  /// Narrows a register's class to what its instructions accept. Spill code may
  /// accept less than the code that the value came from.
  void constrain(Register Reg);
  /// The same, for one operand.
  void constrain(const MachineOperand &MO);

private:
  SmallVector<unsigned> partsCovering(Register Reg, LaneBitmask Lanes) const;
  bool accessEnclosing(MachineBasicBlock &MBB, Iterator At, Access Kind,
                       Register Reg, const TargetRegisterClass *RC,
                       int StackSlot);
  bool askTarget(MachineBasicBlock &MBB, Iterator At, Access Kind, Register Reg,
                 const TargetRegisterClass *RC, int StackSlot,
                 bool IsLenient = true);

  const Analyses &F;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_SPILLCODE_H
