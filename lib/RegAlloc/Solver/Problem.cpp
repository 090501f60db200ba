//===- Problem.cpp - Allocation without instructions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Problem.h"
#include "llvm/ADT/STLExtras.h"
#include <limits>

using namespace llvm;
using namespace llvm::coloring;

std::optional<MapId> Problem::addMap(const ColorMap &Map) {
  if (auto Known = find(Maps, Map); Known != Maps.end())
    return Known - Maps.begin() + 1;
  if (Maps.size() + 2 > std::numeric_limits<MapId>::max())
    return std::nullopt;
  ColorMap Back;
  Back.fill(Unmatched);
  for (auto [From, To] : enumerate(Map))
    if (isColor(To)) {
      assert(Back[To] == Unmatched && "two colours go with one");
      Back[To] = From;
    }
  Maps.push_back(Map);
  Maps.push_back(Back);
  return Maps.size() - 1;
}
