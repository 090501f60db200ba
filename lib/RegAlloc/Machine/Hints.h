//===- Hints.h - What the target would like ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_HINTS_H
#define R0_LIB_REGALLOC_MACHINE_HINTS_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

/// Whether any instruction is a halfword, and so may have a longer form.
bool hasShortForms(const TargetInstrInfo &TII);

/// Fills in the favoured colours, the accords and the savings in short
/// registers.
void askForHints(MachineModel &M);

/// The target's hints for a value, best first, if \p Other has that colour.
SmallVector<Location>
askTarget(MachineModel &M, ValueId Id,
          std::optional<std::pair<ValueId, Location>> Other = std::nullopt);

/// The part of askForHints() that concerns single instructions.
void findShortForms(MachineModel &M);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_HINTS_H
