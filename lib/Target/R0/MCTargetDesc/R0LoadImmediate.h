//===- R0LoadImmediate.h - The expansion of li ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_MCTARGETDESC_R0LOADIMMEDIATE_H
#define R0_LIB_TARGET_R0_MCTARGETDESC_R0LOADIMMEDIATE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCRegister.h"

namespace llvm {
class MCContext;

namespace R0 {

/// The one or two instructions that put \p Value in \p Dest.
SmallVector<MCInst, 2> expandLoadImmediate(MCRegister Dest, int32_t Value);

/// The instructions for \p LI, whose operand is a constant or an address.
SmallVector<MCInst, 2> expandLoadImmediate(const MCInst &LI, MCContext &Ctx);

} // namespace R0
} // namespace llvm

#endif // R0_LIB_TARGET_R0_MCTARGETDESC_R0LOADIMMEDIATE_H
