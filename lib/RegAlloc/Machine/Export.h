//===- Export.h - A problem and its solution, as JSON -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_EXPORT_H
#define R0_LIB_REGALLOC_MACHINE_EXPORT_H

#include "Machine/MachineModel.h"
#include "Solver/Solve.h"

namespace llvm::coloring {

/// Writes all that the cost of an allocation depends on, and the allocation.
/// docs/allocator.md describes the keys.
void exportProblem(const MachineModel &M, const Solution &Chosen,
                   FoldPricer PriceFold, raw_ostream &OS);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_EXPORT_H
