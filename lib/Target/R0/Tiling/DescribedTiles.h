//===- DescribedTiles.h - Tiles for a machine's operations ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_TILING_DESCRIBEDTILES_H
#define R0_LIB_TARGET_R0_TILING_DESCRIBEDTILES_H

#include "Tile.h"
#include "r0/Description.h"
#include "llvm/Support/Allocator.h"

namespace llvm::R0 {

void addDescribedTiles(const r0::Description &Machine,
                       BumpPtrAllocator &Storage, std::vector<Tile> &Tiles);

} // namespace llvm::R0

#endif // R0_LIB_TARGET_R0_TILING_DESCRIBEDTILES_H
