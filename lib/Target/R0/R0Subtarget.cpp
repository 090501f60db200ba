//===- R0Subtarget.cpp - The one R0 processor -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0Subtarget.h"
#include "llvm/Target/TargetMachine.h"

#define DEBUG_TYPE "r0-subtarget"

#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "R0GenSubtargetInfo.inc"

using namespace llvm;

// The MC layer's subtarget has reported any other processor already.
R0Subtarget::R0Subtarget(const TargetMachine &TM)
    : R0GenSubtargetInfo(TM.getTargetTriple(), "generic", "generic", ""),
      Lowering(TM, RegInfo) {}
