//===- Tile.cpp - The table of tiles --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tile.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "r0/ABI.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/CodeGen/ISDOpcodes.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace llvm::R0 {
#include "R0GenTiles.inc"
} // namespace llvm::R0

ArrayRef<R0::Tile> R0::getTiles() { return Tiles; }

ArrayRef<const R0::Tile *> R0::getTilesFor(unsigned Op) {
  static const auto ByRoot = [] {
    // Wider than an operator, so that none is one of the map's reserved keys.
    DenseMap<uint64_t, SmallVector<const Tile *>> Map;
    for (const Tile &T : Tiles)
      Map[T.getRootOp()].push_back(&T);
    return Map;
  }();
  auto Found = ByRoot.find(Op);
  if (Found == ByRoot.end())
    return {};
  return Found->second;
}
