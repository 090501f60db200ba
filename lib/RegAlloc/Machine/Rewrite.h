//===- Rewrite.h - From an assignment to code -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_REWRITE_H
#define R0_LIB_REGALLOC_MACHINE_REWRITE_H

#include "Machine/Folder.h"
#include "Solver/Moves.h"

namespace llvm::coloring {

/// Carries out a complete assignment, and records it in VirtRegMap. Returns
/// false if the new code holds registers that still need allocating.
bool rewrite(MachineModel &M, const Assignment &A, ArrayRef<Move> Moves,
             Folder &Folds);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_REWRITE_H
