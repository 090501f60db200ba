//===- Operands.cpp - Relations between operands --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What live ranges do not show: the two sides of a copy would like one
// register, also where that is a part of a tuple, and an undefined input may
// not be in an early-clobber result's.
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::coloring;

/// For each colour of \p Theirs, the colour of \p Ours in which the copy would
/// read and write one register.
static ColorMap matchColors(const TargetRegisterInfo &TRI,
                            const ClassPalette &Ours, unsigned OurPart,
                            const ClassPalette &Theirs, unsigned TheirPart) {
  auto Named = [&](MCRegister Whole, unsigned Part) {
    return Part ? TRI.getSubReg(Whole, Part) : Whole;
  };
  ColorMap Map;
  Map.fill(Unmatched);
  Mask Unused = Ours.Colors;
  forEachBit(Theirs.Colors, [&](unsigned C) {
    MCRegister Reg = Named(Theirs.Registers[C], TheirPart);
    forEachBit(Unused, [&](unsigned Own) {
      if (Reg && Map[C] == Unmatched &&
          Named(Ours.Registers[Own], OurPart) == Reg) {
        Map[C] = Own;
        Unused &= ~bit(Own);
      }
    });
  });
  return Map;
}

void coloring::pairCopies(MachineModel &M) {
  Problem &P = M.P;
  // By instruction: the side of the copy that was seen first.
  std::vector<SpanId> Sides(M.Slots.Instrs.size(), NoSpan);
  SmallDenseMap<
      std::tuple<const Palette *, unsigned, const Palette *, unsigned>,
      std::optional<MapId>>
      Known;
  for (auto [Self, S] : enumerate(P.Spans)) {
    if (!S.isReference() || !M.Refs.isVirtualCopy(S.instr()))
      continue;
    const MachineInstr &MI = *M.Slots.Instrs[S.instr()];
    if (MI.getOperand(!S.Defines).getReg() != M.Origins[S.Value].Reg)
      continue;
    SpanId Partner = std::exchange(Sides[S.instr()], Self);
    if (Partner == NoSpan)
      continue;
    const ClassPalette &Ours = M.palette(S.Value),
                       &Theirs = M.palette(P.Spans[Partner].Value);
    if (Ours.BankId != Theirs.BankId)
      continue;
    unsigned OurPart = MI.getOperand(!S.Defines).getSubReg(),
             TheirPart = MI.getOperand(S.Defines).getSubReg();
    bool NeedsMap = Ours.Simple && Theirs.Simple
                        ? OurPart && TheirPart && OurPart != TheirPart
                        : &Ours != &Theirs || OurPart != TheirPart;
    if (NeedsMap) {
      auto [Entry, IsNew] =
          Known.try_emplace({&Ours, OurPart, &Theirs, TheirPart});
      if (IsNew)
        Entry->second =
            P.addMap(matchColors(M.TRI, Ours, OurPart, Theirs, TheirPart));
      if (!Entry->second)
        continue;
      S.Via = *Entry->second;
    }
    S.Partner = Partner;
    P.Spans[Partner].Partner = Self;
    P.Spans[Partner].Via = inverse(S.Via);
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

static void keepApart(MachineModel &M, unsigned Instr, MachineOperand &Input) {
  Problem &P = M.P;
  SmallSetVector<SpanId, 2> Results;
  SmallVector<Register, 2> FixedResults;
  for (const MachineOperand &MO : const_mi_bundle_ops(*M.Slots.Instrs[Instr])) {
    if (!MO.isReg() || !MO.isEarlyClobber())
      continue;
    if (MO.getReg().isPhysical())
      FixedResults.push_back(MO.getReg());
    else if (std::optional<ValueId> Id = M.findValue(MO.getReg()))
      Results.insert(M.referenceAt(*Id, Instr, /*Writing=*/true));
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
