//===- Tile.cpp - The table of tiles --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tile.h"
#include "DescribedTiles.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0Machine.h"
#include "r0/ABI.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/CodeGen/ISDOpcodes.h"
#include "llvm/MC/MCInstBuilder.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace llvm::R0 {
#include "R0GenTiles.inc"
} // namespace llvm::R0

/// Returns false if the machine lacks one of the tile's instructions.
static bool adapt(R0::Tile &T, const r0::Description &Machine) {
  for (const R0::CodeStep &Step : T.Code) {
    if (Step.Kind != R0::CodeStep::Instruction)
      continue;
    if (R0::findMissing(Machine, MCInstBuilder(Step.Value)))
      return false;
    T.Cost += R0::getStallCost(R0::getLatency(Machine, Step.Value));
    if (Step.Value == R0::SELECT)
      T.Cost += divideCeil(Machine.TakenBranchPenalty, 2);
  }
  return true;
}

ArrayRef<R0::Tile> R0::getTiles() {
  static BumpPtrAllocator Storage;
  static const std::vector<Tile> All = [] {
    std::vector<Tile> Result;
    for (Tile T : Tiles)
      if (adapt(T, getMachine()))
        Result.push_back(T);
    addDescribedTiles(getMachine(), Storage, Result);
    return Result;
  }();
  return All;
}

ArrayRef<const R0::Tile *> R0::getTilesFor(unsigned Op) {
  static const auto ByRoot = [] {
    // Wider than an operator, so that none is one of the map's reserved keys.
    DenseMap<uint64_t, SmallVector<const Tile *>> Map;
    for (const Tile &T : getTiles())
      Map[T.getRootOp()].push_back(&T);
    return Map;
  }();
  auto Found = ByRoot.find(Op);
  if (Found == ByRoot.end())
    return {};
  return Found->second;
}
