//===- Operands.cpp - Relations between operands --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What live ranges do not show: the two sides of a copy would like one
// register, and an undefined input may not be in an early-clobber result's.
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::coloring;

void coloring::pairCopies(MachineModel &M) {
  Problem &P = M.P;
  // By instruction: the side of the copy that was seen first.
  std::vector<SpanId> Sides(M.Slots.Instrs.size(), NoSpan);
  for (auto [Self, S] : enumerate(P.Spans)) {
    if (!S.isReference() || !M.Refs.isVirtualCopy(S.instr()))
      continue;
    const MachineInstr &MI = *M.Slots.Instrs[S.instr()];
    if (MI.getOperand(!S.Defines).getReg() != M.Origins[S.Value].Reg)
      continue;
    SpanId Partner = std::exchange(Sides[S.instr()], Self);
    if (Partner == NoSpan)
      continue;
    // Only then does having one colour make the copy vanish.
    const Palette &Ours = P.palette(Self), &Theirs = P.palette(Partner);
    if (Ours.BankId == Theirs.BankId &&
        ((Ours.Simple && Theirs.Simple) ||
         MI.getOperand(0).getSubReg() == MI.getOperand(1).getSubReg())) {
      S.Partner = Partner;
      P.Spans[Partner].Partner = Self;
    }
  }
}

static Mask colorsOverlapping(const MachineModel &M,
                              const ClassPalette &Registers, Register Fixed) {
  Mask Overlapping = 0;
  forEachBit(Registers.Colors, [&](unsigned C) {
    if (M.TRI.regsOverlap(Registers.Registers[C], Fixed))
      Overlapping |= bit(C);
  });
  return Overlapping;
}

static SpanId spanWritten(const MachineModel &M, Register Reg, unsigned Instr) {
  auto Origin = partition_point(
      M.Origins, [&](const MachineModel::Origin &O) { return O.Reg < Reg; });
  return M.referenceAt(Origin - M.Origins.begin(), Instr, /*Writing=*/true);
}

static void keepApart(MachineModel &M, unsigned Instr, MachineOperand &Input) {
  Problem &P = M.P;
  SmallSetVector<SpanId, 2> Results;
  SmallVector<Register, 2> FixedResults;
  for (const MachineOperand &MO : const_mi_bundle_ops(*M.Slots.Instrs[Instr])) {
    if (!MO.isReg() || !MO.isEarlyClobber())
      continue;
    if (MO.getReg().isPhysical())
      FixedResults.push_back(MO.getReg());
    else if (M.needsAllocating(MO.getReg()))
      Results.insert(spanWritten(M, MO.getReg(), Instr));
  }
  if (Input.getReg().isPhysical()) {
    for (SpanId S : Results)
      P.Spans[S].Allowed &=
          ~colorsOverlapping(M, M.palette(P.Spans[S].Value), Input.getReg());
    return;
  }
  if (!M.needsAllocating(Input.getReg()))
    return;
  const ClassPalette &Registers =
      M.Registers.widest(M.MRI.getRegClass(Input.getReg()));
  Mask Allowed =
      M.Registers.accepted(Registers, Input.getReg(), *Input.getParent());
  for (Register Fixed : FixedResults)
    Allowed &= ~colorsOverlapping(M, Registers, Fixed);
  Results.remove_if(
      [&](SpanId S) { return P.palette(S).BankId != Registers.BankId; });
  P.UndefinedInputs.push_back(
      {&Registers, Allowed, Instr, Results.takeVector()});
  M.UndefinedOperands.push_back(&Input);
}

void coloring::findUndefinedInputs(MachineModel &M) {
  for (unsigned Instr : M.Refs.WithUndefinedInput)
    for (MachineOperand &MO : mi_bundle_ops(*M.Slots.Instrs[Instr]))
      if (MO.isReg() && MO.getReg() && MO.isUse() && MO.isUndef() &&
          !MO.isTied())
        keepApart(M, Instr, MO);
}
