//===- Exits.cpp - The ways out of a block --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Exits.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::coloring;

/// The call, or inline assembly, that an invoke became. Labels enclose it, and
/// calls to library routines may come after them.
static const Pairing *findThrower(ArrayRef<Pairing> Pairings) {
  const Pairing *LastCall = nullptr;
  bool IsBeforeLabel = false;
  for (const Pairing &P : reverse(Pairings)) {
    if (!P.After)
      continue;
    IsBeforeLabel |= P.After->isEHLabel();
    if (IsBeforeLabel && (P.After->isCall() || P.After->isInlineAsm()))
      return &P;
    if (!LastCall && P.After->isCall())
      LastCall = &P;
  }
  return LastCall;
}

static Exit unwindTo(const MachineBasicBlock &Pad, const Pairing *Thrower) {
  const MachineFunction &MF = *Pad.getParent();
  const TargetRegisterInfo &TRI = *MF.getSubtarget().getRegisterInfo();
  bool ArrivesByLongJump =
      MF.getTarget().getMCAsmInfo()->getExceptionHandlingType() ==
      ExceptionHandling::SjLj;
  if (Pad.isEHFuncletEntry() || ArrivesByLongJump)
    return {&Pad, Thrower, {nullptr}};

  Exit Unwind{&Pad, Thrower};
  if (const uint32_t *Mask = TRI.getCustomEHPadPreservedMask(MF))
    Unwind.Masks.push_back(Mask);
  // The unwinder is a C function, and restores only what C preserves, however
  // much more the callee's convention promises on a return.
  if (Thrower)
    if (const uint32_t *Mask = TRI.getCallPreservedMask(MF, CallingConv::C))
      Unwind.Masks.push_back(Mask);
  return Unwind;
}

static bool names(const MachineInstr &MI, const MachineBasicBlock &Target) {
  return any_of(MI.operands(), [&](const MachineOperand &MO) {
    return MO.isMBB() && MO.getMBB() == &Target;
  });
}

static const Pairing *findAsmGoto(ArrayRef<Pairing> Pairings,
                                  const MachineBasicBlock &Target) {
  if (Target.isInlineAsmBrIndirectTarget())
    for (const Pairing &P : reverse(Pairings))
      if (P.After && P.After->isInlineAsm() && names(*P.After, Target))
        return &P;
  return nullptr;
}

static bool endsByGoingTo(const MachineBasicBlock &MBB,
                          const MachineBasicBlock &Target) {
  if (MBB.isLayoutSuccessor(&Target) && !MBB.back().isBarrier())
    return true;
  return any_of(MBB.terminators(),
                [&](const MachineInstr &MI) { return names(MI, Target); });
}

SmallVector<Exit, 2> coloring::findExits(const MachineBasicBlock &MBB,
                                         ArrayRef<Pairing> Pairings) {
  SmallVector<Exit, 2> Exits;
  for (const MachineBasicBlock *Target : MBB.successors()) {
    if (MBB.isReturnBlock()) {
      // A funclet returns to the runtime, which then enters the successor.
      Exits.push_back({Target, nullptr, {nullptr}});
    } else if (Target->isEHPad()) {
      Exits.push_back(unwindTo(*Target, findThrower(Pairings)));
    } else {
      const Pairing *Goto = findAsmGoto(Pairings, *Target);
      Exits.push_back({Target, Goto});
      if (Goto && endsByGoingTo(MBB, *Target))
        Exits.push_back({Target});
    }
  }
  return Exits;
}
