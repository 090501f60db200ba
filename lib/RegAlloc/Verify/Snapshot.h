//===- Snapshot.h - A function as it was before allocation ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Keeps a copy of each instruction. The instructions themselves are tagged
// through their PC sections, which clones and most folded forms inherit.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_SNAPSHOT_H
#define R0_LIB_REGALLOC_VERIFY_SNAPSHOT_H

#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include <vector>

namespace llvm::coloring {

struct Original {
  /// Belongs to no block, and is freed with the function.
  MachineInstr *Copy;
  /// What the target rematerialises it as where its other results, such as
  /// flags, would do harm. Usually the same as `Copy`.
  MachineInstr *Harmless;
  /// To compare only: the instruction may have been erased.
  const MachineInstr *Address;
  /// Whether it may go once nothing reads its results.
  bool IsRemovable;
  /// Whether operand 0 depends on its other operands alone.
  bool IsRepeatable;
};

class Snapshot {
public:
  explicit Snapshot(MachineFunction &MF);

  ArrayRef<Original> originals() const { return Originals; }
  ArrayRef<Original> originalsOf(const MachineBasicBlock &MBB) const {
    auto [Begin, Size] = Ranges.lookup(&MBB);
    return originals().slice(Begin, Size);
  }

  /// Removes the tag of \p MI, and returns the original that it names.
  const Original *takeTag(MachineInstr &MI) const;

  const TargetRegisterClass &classOf(Register VirtReg) const {
    return *Classes[VirtReg.virtRegIndex()];
  }

  /// The classes of the virtual registers, and those that they may widen to.
  ArrayRef<const TargetRegisterClass *> classesInUse() const {
    return ClassesInUse.getArrayRef();
  }

  /// The registers that the unwinder writes on entering a landing pad.
  SmallVector<MCRegister, 2>
  argumentsOfPad(const MachineBasicBlock &MBB) const {
    return PadArguments.lookup(&MBB);
  }

  /// Whether an operand is a stack slot that the allocator made. Older ones are
  /// the program's memory, even if the target calls them spill slots.
  bool isSpillSlot(const MachineOperand &MO) const {
    return MO.isFI() && MO.getIndex() >= FirstSpillSlot;
  }
  SmallVector<int, 1> spillSlotsOf(const MachineInstr &MI) const;

  /// Whether an instruction has the look of a plain spill or reload: it names
  /// one spill slot, and either reads registers or writes them.
  bool isSpillOrReload(const MachineInstr &MI) const;

  /// The operands of an instruction that does nothing but copy a register.
  std::optional<DestSourcePair> asCopy(const MachineInstr &MI) const;

private:
  void record(MachineInstr &MI);

  MachineFunction &MF;
  const TargetInstrInfo &TII;
  int FirstSpillSlot;
  std::vector<Original> Originals;
  DenseMap<const MachineBasicBlock *, std::pair<unsigned, unsigned>> Ranges;
  DenseMap<const MachineBasicBlock *, SmallVector<MCRegister, 2>> PadArguments;
  DenseMap<const MDNode *, unsigned> IndexOfTag;
  std::vector<const TargetRegisterClass *> Classes;
  SmallSetVector<const TargetRegisterClass *, 16> ClassesInUse;
};

/// Debug information, the heads of bundles, and the plain jumps that splitting
/// an edge adds and removes. None moves a value.
bool isIgnored(const MachineInstr &MI);

inline bool isRead(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg() && MO.isUse() && !MO.isUndef();
}
inline bool isWrite(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg() && MO.isDef();
}
inline bool isVirtual(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg().isVirtual();
}
inline auto readsOf(const MachineInstr &MI) {
  return make_filter_range(MI.operands(), isRead);
}
inline auto writesOf(const MachineInstr &MI) {
  return make_filter_range(MI.operands(), isWrite);
}

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_SNAPSHOT_H
