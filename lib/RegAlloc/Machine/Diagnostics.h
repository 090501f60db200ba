//===- Diagnostics.h - Errors and remarks -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_DIAGNOSTICS_H
#define R0_LIB_REGALLOC_MACHINE_DIAGNOSTICS_H

#include "Machine/OperandFolder.h"
#include "Solver/Solve.h"

namespace llvm {
class MachineOptimizationRemarkEmitter;

namespace coloring {

/// Reports an error, and returns true, if the function needs a target pass that
/// LLVM leaves out whenever an allocator is named.
bool refuseUnsupported(const Analyses &Function);

/// Reports an error at \p MI, or else at the function.
void reportError(const Analyses &Function, const Twine &Message,
                 const MachineInstr *MI = nullptr);

/// Reports the instructions that need more registers than there are.
void reportObstacles(const MachineModel &M, const Obstacles &Stuck);

/// After an error, maps every register somewhere, so that later passes can run.
void mapArbitrarily(const Analyses &Function);

/// Emits a remark for each value that does not stay in one register.
void remarkOnSpills(const MachineModel &M, const Solution &Chosen,
                    OperandFolder &Folds,
                    MachineOptimizationRemarkEmitter &ORE);

} // namespace coloring
} // namespace llvm

#endif // R0_LIB_REGALLOC_MACHINE_DIAGNOSTICS_H
