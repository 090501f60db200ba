//===- Dump.h - Showing an allocation ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Serves -coloring-dump=FUNCTION. For any other function these do nothing.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_DUMP_H
#define R0_LIB_REGALLOC_MACHINE_DUMP_H

#include "Machine/MachineModel.h"
#include "Solver/Solve.h"

namespace llvm::coloring {

/// Whether -coloring-dump names the function.
bool isDumped(const MachineModel &M);

/// Writes each value's spans, with their places, as a phase has left them.
void dumpSpans(const MachineModel &M, StringRef Phase, const Assignment &A);

/// Writes one bank's graph as it was coloured, for Graphviz and as DIMACS.
void dumpInterference(const MachineModel &M, const InterferenceGraph &G,
                      ArrayRef<ValueId> ValueOf, ArrayRef<Color> Colors);

/// Writes the control-flow graph, with each block's live sets and where their
/// values end up.
void dumpControlFlow(const MachineModel &M, const Solution &Chosen);

/// Exports the function, if -coloring-export names it.
void dumpProblem(const MachineModel &M, const Solution &Chosen,
                 FoldPricer PriceFold);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_DUMP_H
