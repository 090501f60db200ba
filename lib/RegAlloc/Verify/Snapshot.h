//===- Snapshot.h - A function as it was before allocation ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Keeps a copy of each instruction, and later works out which instruction of
// the allocated function stands for which. Instructions are tagged through
// their PC sections, which clones and folded forms inherit.
//
// The pairing is only a proposal. A wrong one makes the check fail.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_SNAPSHOT_H
#define R0_LIB_REGALLOC_VERIFY_SNAPSHOT_H

#include "llvm/CodeGen/MachineFunction.h"
#include <vector>

namespace llvm::coloring {

struct Original {
  /// Belongs to no block, and is freed with the function.
  MachineInstr *Copy;
  /// To compare only: the instruction may have been erased.
  const MachineInstr *Address;
  /// Whether it may go once nothing reads its results.
  bool IsRemovable;
  /// Whether operand 0 depends on its other operands alone.
  bool IsRepeatable;
  /// The number that it loads, if the target can tell.
  std::optional<int64_t> Constant;
};

/// One step of the two programs. Without `After`, the allocator removed an
/// instruction; without `Before`, it added one. Copies are never paired.
struct Pairing {
  const Original *Before = nullptr;
  const MachineInstr *After = nullptr;
  /// What an added instruction claims to rematerialise.
  const Original *Repeats = nullptr;
};

class Snapshot {
public:
  explicit Snapshot(MachineFunction &MF);

  /// Returns the pairings of each block, by its number, and removes the tags.
  std::vector<std::vector<Pairing>> pairInstructions();

  ArrayRef<Original> originals() const { return Originals; }

  const TargetRegisterClass &classOf(Register VirtReg) const {
    return *Classes[VirtReg.virtRegIndex()];
  }

private:
  void record(MachineInstr &MI);
  const Original *takeTag(MachineInstr &MI);
  Pairing identify(MachineInstr &MI);
  std::vector<Pairing> merge(ArrayRef<Original> Before,
                             ArrayRef<Pairing> After) const;

  MachineFunction &MF;
  const TargetInstrInfo &TII;
  std::vector<Original> Originals;
  DenseMap<const MachineBasicBlock *, std::pair<unsigned, unsigned>> Ranges;
  DenseMap<const MDNode *, unsigned> IndexOfTag;
  std::vector<const TargetRegisterClass *> Classes;
};

/// The spill slots that an instruction names.
SmallVector<int, 1> spillSlotsOf(const MachineInstr &MI);

/// Whether an instruction has the look of a plain spill or reload: it names one
/// spill slot, and either reads registers or writes them.
bool isSpillOrReload(const MachineInstr &MI);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_SNAPSHOT_H
