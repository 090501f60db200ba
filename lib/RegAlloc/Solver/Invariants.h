//===- Invariants.h - What holds between the phases -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A build with assertions tests these after every phase. Every build tests them
// on the final result, and reports a fault as an error. They take linear time,
// and read only the problem and the locations, none of the phases' tables.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_INVARIANTS_H
#define R0_LIB_REGALLOC_SOLVER_INVARIANTS_H

#include "Solver/Assignment.h"
#include "Solver/Moves.h"

namespace llvm::coloring {

/// The rule that is broken, or null.
using BrokenRule = const char *;

/// Of any problem: a value's spans are in order, do not overlap, and allow only
/// its palette's colours; its links join two of them; the two sides of a copy
/// name each other.
BrokenRule checkProblem(const Problem &P);

/// After every phase: a span has only a colour that it allows, and no two spans
/// hold one lane in one slot.
BrokenRule checkColors(const Problem &P, ArrayRef<Location> Where);

/// From repair on: every span has a place; a reference is in memory only if it
/// can be folded, and at most one operand of an instruction is; nothing is
/// copied or reloaded on a fixed link.
BrokenRule checkComplete(Assignment &A);

/// Of the moves: each link into another register has its copy or reload, and a
/// value that has changed is stored before it is found in memory.
BrokenRule checkMoves(const Problem &P, ArrayRef<Location> Where,
                      ArrayRef<Move> Moves);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_INVARIANTS_H
