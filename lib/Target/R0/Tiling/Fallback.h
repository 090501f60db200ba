//===- Fallback.h - What no tile covers -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_TILING_FALLBACK_H
#define R0_LIB_TARGET_R0_TILING_FALLBACK_H

#include "llvm/CodeGen/SelectionDAG.h"

namespace llvm::R0 {

/// Whether expandUncovered() can do without \p Opcode.
bool hasFallback(unsigned Opcode);

/// The same value from nodes that every machine has. The new nodes are put
/// where selection will come to them next.
SDValue expandUncovered(SDNode *N, SelectionDAG &DAG);

} // namespace llvm::R0

#endif // R0_LIB_TARGET_R0_TILING_FALLBACK_H
