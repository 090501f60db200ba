//===- Dimacs.h - Graphs as text --------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The DIMACS colouring format: comment lines "c ...", one line
// "p edge NODES EDGES", and a line "e A B" for each edge. Nodes count from 1.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_DIMACS_H
#define R0_LIB_REGALLOC_GRAPH_DIMACS_H

#include "Graph/InterferenceGraph.h"
#include "llvm/Support/Error.h"

namespace llvm::coloring {

constexpr unsigned MaxDimacsNodes = 1'000'000;

/// A graph to be coloured with \p NumColors. An error or a warning starts with
/// its line.
Expected<InterferenceGraph> readDimacs(StringRef Text, unsigned NumColors,
                                       function_ref<void(const Twine &)> Warn);

/// Writes the edges only: the format has no place for allowed colours.
void writeDimacs(const InterferenceGraph &G, raw_ostream &OS);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_DIMACS_H
