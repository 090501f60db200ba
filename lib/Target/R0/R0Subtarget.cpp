//===- R0Subtarget.cpp - The one R0 processor -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0Subtarget.h"
#include "MCTargetDesc/R0Machine.h"
#include "llvm/CodeGen/ScheduleDAG.h"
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

bool R0Subtarget::enablePostRAScheduler() const {
  return R0::getMachine().isTimed();
}

void R0Subtarget::adjustSchedDependency(SUnit *Def, int, SUnit *, int,
                                        SDep &Dep,
                                        const TargetSchedModel *) const {
  const r0::Description &Machine = R0::getMachine();
  if (!Def->isInstr() || !Machine.isTimed() ||
      (Dep.getKind() != SDep::Data && !Dep.isArtificial()))
    return;
  const MachineInstr &MI = *Def->getInstr();
  Dep.setLatency(
      R0::isOperation(MI.getOpcode())
          ? Machine
                .Operations[MI.getOperand(MI.getDesc().getNumOperands() - 1)
                                .getImm()]
                .Latency
          : R0::getLatency(Machine, MI.getOpcode()));
}
