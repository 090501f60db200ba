//===- Cost.h - The unit of every decision ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_GRAPH_COST_H
#define R0_LIB_REGALLOC_GRAPH_COST_H

#include <cstdint>

namespace llvm::coloring {

/// Instructions plus memory accesses, weighted by how often they run.
using Cost = int64_t;

/// The cost of what cannot be done. It exceeds any sum of real costs, yet a
/// million of them add up without overflow.
constexpr Cost Infinite = Cost(1) << 42;

/// Whether a sum holds no Infinite, even after savings are taken off it.
constexpr bool isPossible(Cost Total) { return Total < Infinite / 2; }

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_GRAPH_COST_H
