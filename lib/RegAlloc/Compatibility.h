//===- Compatibility.h - Where LLVM's releases differ -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One spelling for each interface that changed between LLVM 19 and 22. No other
// file tests the version, and Graph/ and Solver/ do not include this one.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_COMPATIBILITY_H
#define R0_LIB_REGALLOC_COMPATIBILITY_H

#include "llvm/ADT/SparseSet.h"
#include "llvm/CodeGen/LiveDebugVariables.h"
#include "llvm/CodeGen/LiveStacks.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"
#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR < 20
#define R0_BEFORE_LLVM_20(...) __VA_ARGS__
#else
#define R0_BEFORE_LLVM_20(...)
#endif
#if LLVM_VERSION_MAJOR < 22
#define R0_BEFORE_LLVM_22(...) __VA_ARGS__
#else
#define R0_BEFORE_LLVM_22(...)
#endif

namespace llvm::coloring::compat {

#if LLVM_VERSION_MAJOR < 20
using DebugVariablesPass = LiveDebugVariables;
using StacksPass = LiveStacks;
using MapPass = VirtRegMap;
template <typename Analysis> Analysis &result(Analysis &Pass) { return Pass; }

inline void reportAsmError(const MachineInstr &MI, StringRef Message) {
  MI.emitError(Message);
}
inline void moveCallInfo(MachineInstr &Old, MachineInstr &New) {
  if (Old.shouldUpdateCallSiteInfo())
    Old.getMF()->moveCallSiteInfo(&Old, &New);
}
#else
using DebugVariablesPass = LiveDebugVariablesWrapperLegacy;
using StacksPass = LiveStacksWrapperLegacy;
using MapPass = VirtRegMapWrapperLegacy;
inline auto &result(DebugVariablesPass &Pass) { return Pass.getLDV(); }
inline auto &result(StacksPass &Pass) { return Pass.getLS(); }
inline auto &result(MapPass &Pass) { return Pass.getVRM(); }

inline void reportAsmError(const MachineInstr &MI, StringRef Message) {
  MI.emitInlineAsmError(Message);
}
inline void moveCallInfo(MachineInstr &Old, MachineInstr &New) {
  if (Old.shouldUpdateAdditionalCallInfo())
    Old.getMF()->moveAdditionalCallInfo(&Old, &New);
}
#endif

#if LLVM_VERSION_MAJOR < 22
using SparseNumbers = SparseSet<unsigned, identity<unsigned>, unsigned>;
#else
using SparseNumbers = SparseSet<unsigned, unsigned, identity, unsigned>;
#endif

/// Tells later passes that the registers of \p MF make no sense.
inline void markAsFailed(MachineFunction &MF) {
  using Property = MachineFunctionProperties::Property;
  MF.getProperties().set(Property::FailsVerification);
#if LLVM_VERSION_MAJOR >= 20
  MF.getProperties().set(Property::FailedRegAlloc);
#endif
}

/// INIT_UNDEF only constrains allocation. Afterwards MIPS takes it for real
/// code, and cannot emit it from a delay slot.
inline void retireUndefinedInputs([[maybe_unused]] MachineFunction &MF) {
#if LLVM_VERSION_MAJOR >= 20
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.getOpcode() == TargetOpcode::INIT_UNDEF)
        MI.setDesc(TII.get(TargetOpcode::IMPLICIT_DEF));
#endif
}

inline bool isSafeToMove(const MachineInstr &MI, bool AcrossStores) {
  return MI.isSafeToMove(R0_BEFORE_LLVM_20(nullptr, ) AcrossStores);
}

inline bool findCoveringParts(const MachineRegisterInfo &MRI, Register Reg,
                              LaneBitmask Lanes,
                              SmallVectorImpl<unsigned> &Parts) {
  return MRI.getTargetRegisterInfo()->getCoveringSubRegIndexes(
      R0_BEFORE_LLVM_20(MRI, ) MRI.getRegClass(Reg), Lanes, Parts);
}

inline void rematerialize(MachineBasicBlock &MBB,
                          MachineBasicBlock::iterator At, Register To,
                          const MachineInstr &Original) {
  const TargetSubtargetInfo &Target = MBB.getParent()->getSubtarget();
  Target.getInstrInfo()->reMaterialize(
      MBB, At, To, 0, Original R0_BEFORE_LLVM_22(, *Target.getRegisterInfo()));
}

inline void store(MachineBasicBlock &MBB, MachineBasicBlock::iterator At,
                  Register From, const TargetRegisterClass *RC, int StackSlot) {
  const TargetSubtargetInfo &Target = MBB.getParent()->getSubtarget();
  Target.getInstrInfo()->storeRegToStackSlot(
      MBB, At, From, /*isKill=*/false, StackSlot, RC,
      R0_BEFORE_LLVM_22(Target.getRegisterInfo(), ) Register());
}

inline void reload(MachineBasicBlock &MBB, MachineBasicBlock::iterator At,
                   Register To, const TargetRegisterClass *RC, int StackSlot) {
  const TargetSubtargetInfo &Target = MBB.getParent()->getSubtarget();
  Target.getInstrInfo()->loadRegFromStackSlot(
      MBB, At, To, StackSlot, RC,
      R0_BEFORE_LLVM_22(Target.getRegisterInfo(), ) Register());
}

} // namespace llvm::coloring::compat

#undef R0_BEFORE_LLVM_20
#undef R0_BEFORE_LLVM_22

#endif // R0_LIB_REGALLOC_COMPATIBILITY_H
