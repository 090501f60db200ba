//===- DebugLocations.h - Where a debugger finds a value --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_DEBUGLOCATIONS_H
#define R0_LIB_REGALLOC_MACHINE_DEBUGLOCATIONS_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

/// Moves the variables of \p Old to its \p Pieces, or to its stack slot, which
/// is written at \p Stores. The interval of \p Old must still be there.
void moveDebugLocations(MachineModel &M, Register Old,
                        ArrayRef<Register> Pieces, ArrayRef<SlotIndex> Stores);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_DEBUGLOCATIONS_H
