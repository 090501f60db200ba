//===- R0SRegEmitter.h - Carry out an SReg plan -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_R0SREGEMITTER_H
#define R0_LIB_TARGET_R0_SREG_R0SREGEMITTER_H

#include "SRegPlan.h"
#include "llvm/CodeGen/MachineBasicBlock.h"

namespace llvm {

class MachineDominatorTree;
class MachineLoopInfo;

/// For each block, the instruction of each event.
using R0SRegSites = std::vector<std::vector<MachineInstr *>>;

/// Adds the instructions of \p Plan, and removes the SReg pseudos.
void emitR0SRegPlan(MachineFunction &MF, MachineDominatorTree &Dominators,
                    const MachineLoopInfo &Loops, const R0SRegSites &Sites,
                    const r0::sreg::Layout &Frame, const r0::sreg::Plan &Plan,
                    unsigned Granule);

} // namespace llvm

#endif // R0_LIB_TARGET_R0_SREG_R0SREGEMITTER_H
