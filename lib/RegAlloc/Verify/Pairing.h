//===- Pairing.h - Which instruction stands for which -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lines each block of the allocated function up with the original block. The
// pairing is only a proposal: a wrong one makes the check fail.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_PAIRING_H
#define R0_LIB_REGALLOC_VERIFY_PAIRING_H

#include "Snapshot.h"

namespace llvm::coloring {

/// One step of the two programs. Without `After`, the allocator removed an
/// instruction; without `Before`, it added one. Copies are never paired.
struct Pairing {
  const Original *Before = nullptr;
  MachineInstr *After = nullptr;
  /// What an added instruction claims to rematerialise.
  const Original *Repeats = nullptr;
  /// Whether `After` names `Before` by its tag, or was only guessed to be it.
  bool IsTagged = false;
};

/// Returns the pairings of each block, by its number, and removes the tags.
std::vector<std::vector<Pairing>> pairInstructions(MachineFunction &MF,
                                                   const Snapshot &Before);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_PAIRING_H
