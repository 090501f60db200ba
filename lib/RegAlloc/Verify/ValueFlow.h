//===- ValueFlow.h - Which places hold which values -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The checker's dataflow analysis, which knows nothing of instructions. It runs
// two programs in step. The original program writes *names*, the allocated one
// writes *cells*, and the state is the set of facts "this cell holds the
// current value of that name" that are true on every path.
//
// The original's copies act on names alone and the allocator's on cells alone.
// So the two commute, and neither needs to be paired with the other:
//
//   original        allocated          facts afterwards
//   a = load        r1 = load          r1:a
//   b = COPY a                         r1:a r1:b
//                   slot = spill r1    r1:a r1:b slot:a slot:b
//   a = add a, 1    r1 = add r1, 1     r1:a slot:b
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_VALUEFLOW_H
#define R0_LIB_REGALLOC_VERIFY_VALUEFLOW_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>
#include <variant>
#include <vector>

namespace llvm::coloring::flow {

using Name = unsigned;
using Cell = unsigned;
using Names = SmallVector<Name, 4>;
using Cells = SmallVector<Cell, 4>;
using Fact = std::pair<Name, Cell>;
using Facts = SmallVector<Fact, 4>;

/// A cell that no step fills, so that it stands only for an undefined name.
constexpr Cell Nowhere = 0;

/// That each name is in the cell at its position, or `Nowhere` past the last.
inline Facts heldIn(ArrayRef<Name> Value, ArrayRef<Cell> Place) {
  Facts Held;
  for (auto [Position, N] : enumerate(Value))
    Held.emplace_back(N, Position < Place.size() ? Place[Position] : Nowhere);
  return Held;
}

/// The names take new values, which no cell holds yet.
struct Define {
  Names To;
};

/// The names become undefined, so any cell may stand for them.
struct Undefine {
  Names To;
};

/// A parallel copy between names.
struct Assign {
  Names To, From;
};

/// The cells lose what they held.
struct Clobber {
  Cells To;
};

/// A parallel copy between cells.
struct Move {
  Cells To, From;
};

/// The facts become true.
struct Hold {
  Facts Gained;
};

/// If the facts in `If` are true, each cell gains what its source holds.
struct Recompute {
  Cells To, From;
  Facts If;
};

/// All the facts of one alternative must be true.
struct Expect {
  SmallVector<Facts, 1> Alternatives;
  unsigned ID;
};

/// Control may pass to another block from here.
struct Branch {
  unsigned Block;
};

using Step = std::variant<Define, Undefine, Assign, Clobber, Move, Hold,
                          Recompute, Expect, Branch>;

struct Program {
  /// The first block is the entry, where every name is undefined.
  std::vector<std::vector<Step>> Blocks;
  unsigned NumNames = 0;
  unsigned NumCells = 0;
};

/// Returns the ID of the first expectation that some path does not meet.
std::optional<unsigned> findUnmetExpectation(const Program &P);

} // namespace llvm::coloring::flow

#endif // R0_LIB_REGALLOC_VERIFY_VALUEFLOW_H
