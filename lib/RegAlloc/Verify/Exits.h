//===- Exits.h - The ways out of a block ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Control leaves most blocks at the end, with every register intact. It leaves
// in the middle when a call throws or an `asm goto` jumps, and an unwinder or a
// funclet's runtime loses registers on the way.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_EXITS_H
#define R0_LIB_REGALLOC_VERIFY_EXITS_H

#include "Pairing.h"

namespace llvm::coloring {

struct Exit {
  const MachineBasicBlock *Target;
  /// The last pairing to run, or null if all do.
  const Pairing *From = nullptr;
  /// A register arrives only if each of these preserves it. A null mask
  /// preserves none.
  SmallVector<const uint32_t *, 2> Masks = {};
};

/// A successor may be reached by more than one exit.
SmallVector<Exit, 2> findExits(const MachineBasicBlock &MBB,
                               ArrayRef<Pairing> Pairings);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_EXITS_H
