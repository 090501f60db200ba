//===- MachineModel.h - A function, ready to allocate -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Problem, together with what ties it to the machine function.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_MACHINEMODEL_H
#define R0_LIB_REGALLOC_MACHINE_MACHINEMODEL_H

#include "Machine/FunctionSlots.h"
#include "Machine/RegisterBanks.h"
#include "Solver/Improvements.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

namespace llvm {
class LiveDebugVariables;
class LiveStacks;
class MachineBlockFrequencyInfo;
class MachineDominatorTree;
class MachineLoopInfo;
class VirtRegMap;

namespace coloring {

/// The analyses of one function.
struct Analyses {
  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  const TargetRegisterInfo &TRI;
  const RegisterClassInfo &RCI;
  LiveIntervals &LIS;
  LiveStacks &Stacks;
  LiveDebugVariables &DebugVariables;
  VirtRegMap &VRM;
  const MachineBlockFrequencyInfo &Frequencies;
  const MachineDominatorTree &Dominators;
  const MachineLoopInfo &Loops;
};

struct MachineModel : Analyses {
  MachineModel(const Analyses &Function, Improvements Enabled)
      : Analyses(Function), Enabled(Enabled), Slots(MF, *LIS.getSlotIndexes()),
        Registers(MF, RCI) {}

  const ClassPalette &palette(ValueId Id) const {
    return static_cast<const ClassPalette &>(*P.Values[Id].Registers);
  }
  Cost weight(const MachineBasicBlock *MBB) const {
    return BlockWeights[MBB->getNumber()];
  }
  bool isFrameless(const MachineBasicBlock *MBB) const {
    return Frameless[MBB->getNumber()];
  }

  Improvements Enabled;
  FunctionSlots Slots;
  RegisterBanks Registers;
  /// By block number: the cost of one instruction there.
  std::vector<Cost> BlockWeights;
  /// By bank and block number: the most lanes that are needed at once.
  std::vector<std::vector<int>> Pressure;
  /// By block number: whether it will run outside the prologue and epilogue.
  BitVector Frameless;

  struct Origin {
    Register Reg;
    /// The instruction that computes the value again, if one can.
    MachineInstr *Remat;
  };
  /// By ValueId.
  std::vector<Origin> Origins;
  Problem P;
};

/// Fills in BlockWeights.
void weighBlocks(MachineModel &M);

/// Fills in Pressure.
void measurePressure(MachineModel &M);

/// Predicts where shrink-wrapping can put the prologue, and fills in Frameless
/// and the frame's costs.
void planFrame(MachineModel &M, bool MayShrink);

/// Fills in the problem's banks, values, spans and links.
void buildSpans(MachineModel &M);

} // namespace coloring
} // namespace llvm

#endif // R0_LIB_REGALLOC_MACHINE_MACHINEMODEL_H
