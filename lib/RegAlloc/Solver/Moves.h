//===- Moves.h - The code that an assignment needs --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_MOVES_H
#define R0_LIB_REGALLOC_SOLVER_MOVES_H

#include "Solver/Assignment.h"

namespace llvm::coloring {

/// A store (to Memory), a reload or rematerialisation (from Memory), or a copy.
struct Move {
  Slot At;
  ValueId Value;
  Location From, To;
};

/// Lists the moves of a complete assignment, in the order in which they run.
std::vector<Move> planMoves(Assignment &A);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_MOVES_H
