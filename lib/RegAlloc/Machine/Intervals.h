//===- Intervals.h - Liveness of code that has changed ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_INTERVALS_H
#define R0_LIB_REGALLOC_MACHINE_INTERVALS_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

/// The lanes of a virtual register that are live at \p Index.
LaneBitmask liveLanes(const LiveInterval &Value, SlotIndex Index);

/// Computes the interval of \p Reg afresh, from what the code shows.
LiveInterval &computeInterval(const Analyses &F, Register Reg);

/// The same, but each part that is not connected to
/// the rest becomes a register of its own, mapped alike. Returns them all.
SmallVector<Register, 2> recomputeInterval(const Analyses &F, Register Reg);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_INTERVALS_H
