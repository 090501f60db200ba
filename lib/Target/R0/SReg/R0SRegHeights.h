//===- R0SRegHeights.h - How far ssp is above its frame's base --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ssp moves only by constants, and by the same amount on every path to a point
// where the frame is used. So a handle is a constant offset from it, and a
// frame needs no base register.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_R0SREGHEIGHTS_H
#define R0_LIB_TARGET_R0_SREG_R0SREGHEIGHTS_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class MachineFunction;
class MachineInstr;

/// Visits each instruction, with the bytes by which ssp has risen before it.
/// \p Visit may add instructions before that one, and erase it.
void forEachSRegHeight(MachineFunction &MF,
                       function_ref<void(MachineInstr &, int)> Visit);

} // namespace llvm

#endif // R0_LIB_TARGET_R0_SREG_R0SREGHEIGHTS_H
