//===- GraphDump.h - Pictures of an allocation ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Serves -coloring-dump=FUNCTION. For any other function these do nothing.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_GRAPHDUMP_H
#define R0_LIB_REGALLOC_MACHINE_GRAPHDUMP_H

#include "Graph/InterferenceGraph.h"
#include "Machine/MachineModel.h"
#include "Solver/Assignment.h"

namespace llvm::coloring {

/// Writes one bank's graph as it was coloured, for Graphviz and as DIMACS.
void dumpInterference(const MachineModel &M, const InterferenceGraph &G,
                      ArrayRef<ValueId> Owners, ArrayRef<Color> Colors);

/// Writes the control-flow graph, with each block's live sets and where their
/// values end up.
void dumpControlFlow(const MachineModel &M, const Assignment &A);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_GRAPHDUMP_H
