//===- R0MachineFunctionInfo.h - Per-function state -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0MACHINEFUNCTIONINFO_H
#define R0_LIB_TARGET_R0_R0MACHINEFUNCTIONINFO_H

#include "llvm/CodeGen/CallingConvLower.h"
#include "llvm/CodeGen/MachineFunction.h"

namespace llvm {

/// Only selection reads this, so MIR files need not hold it.
struct R0MachineFunctionInfo final : MachineFunctionInfo {
  R0MachineFunctionInfo(const Function &, const TargetSubtargetInfo *) {}

  /// Where the first unnamed argument is.
  int VarArgsSlot = 0;
  /// The unnamed arguments that a variadic musttail call passes on.
  SmallVector<ForwardedRegister, 0> ForwardedRegisters;
};

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0MACHINEFUNCTIONINFO_H
