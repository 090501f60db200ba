//===- Hints.cpp - What the target would like -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A target states its hints for an allocator that assigns one register at a
// time: given those so far, which would suit this one? Here all are assigned at
// once. So this pretends that one operand has a register, and notes how the
// answer for another changes.
//
//     %1 = ADD %0, 1          with %0 in x10, the target hints x10 for %1:
//                             the two spans are an accord
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/CodeGen/RegisterClassInfo.h"

using namespace llvm;
using namespace llvm::coloring;

/// The target's hints for a value, best first, if \p Others are in \p Colors.
static SmallVector<Location>
askTarget(MachineModel &M, ValueId Id,
          ArrayRef<std::pair<ValueId, Location>> Others) {
  for (auto [Other, Color] : Others)
    M.VRM.assignVirt2Phys(M.Origins[Other].Reg,
                          M.palette(Other).Registers[Color]);
  Register Reg = M.Origins[Id].Reg;
  SmallVector<MCPhysReg> Hints;
  M.TRI.getRegAllocationHints(Reg, M.RCI.getOrder(M.MRI.getRegClass(Reg)),
                              Hints, M.MF, &M.VRM);
  for (ValueId Other : make_first_range(Others))
    M.VRM.clearVirt(M.Origins[Other].Reg);
  SmallVector<Location> Colors;
  for (MCPhysReg Hint : Hints)
    if (Location Color = M.palette(Id).colorOf(Hint); isColor(Color))
      Colors.push_back(Color);
  return Colors;
}

static SpanId firstReference(const Problem &P, ValueId Id) {
  return *find_if(P.Values[Id].spanIds(),
                  [&](SpanId S) { return P.Spans[S].isReference(); });
}

/// A hint that names another value, as ARM's does for the two registers that
/// one instruction can load or store.
static void addNamedHint(MachineModel &M, ValueId Id, ValueId Other) {
  ColorMap Map;
  Map.fill(Unmatched);
  SmallVector<Location> Alone = askTarget(M, Id, {});
  Mask Taken = 0;
  // The hint that needs no partner is ambiguous, so it is given out last.
  for (bool IsLast : {false, true})
    forEachBit(M.P.Values[Other].Favored, [&](unsigned C) {
      SmallVector<Location> Hints = askTarget(M, Id, {{Other, C}});
      if (Hints.empty() || (Hints == Alone) != IsLast || Taken & bit(Hints[0]))
        return;
      Map[C] = Hints[0];
      Taken |= bit(Hints[0]);
    });
  SpanId Ours = firstReference(M.P, Id);
  if (std::optional<MapId> Via = M.P.addMap(Map))
    M.P.Accords.push_back(
        {firstReference(M.P, Other), Ours, *Via, M.P.Spans[Ours].Weight});
}

/// Finds the inputs whose register the result would be shorter in.
static void addShortForms(MachineModel &M, SpanId Result) {
  const Span &S = M.P.Spans[Result];
  const MachineInstr &MI = *M.Slots.Instrs[S.instr()];
  const Palette &Registers = M.palette(S.Value);
  Mask Choices = Registers.Short ? Registers.Short : Registers.Colors;
  if (MI.isCopy() || MI.mayLoad() || MI.isVariadic() || !Registers.Simple ||
      M.Refs.of(M.Origins[S.Value].Reg).size() > weights::MaxHintedReferences)
    return;
  // The last short registers are the least likely to be hinted for a copy.
  SmallVector<std::pair<ValueId, Location>, 2> Inputs;
  for (const MachineOperand &MO : MI.explicit_uses()) {
    std::optional<ValueId> Id =
        MO.isReg() ? M.findValue(MO.getReg()) : std::nullopt;
    if (!Id || *Id == S.Value || is_contained(make_first_range(Inputs), *Id))
      continue;
    const Palette &Theirs = M.palette(*Id);
    if (Mask Both = Choices & Theirs.Colors;
        Both && Theirs.Simple && Theirs.BankId == Registers.BankId) {
      Inputs.emplace_back(*Id, bit_width(Both) - 1);
      Choices &= ~bit(Inputs.back().second);
    }
  }
  if (Inputs.empty())
    return;
  SmallVector<Location> Hints = askTarget(M, S.Value, Inputs);
  for (auto [Index, Input] : enumerate(Inputs)) {
    SpanId Read = M.referenceAt(Input.first, S.instr(), /*Writing=*/false);
    // Thumb-2 has such forms, and gives no hints.
    double Saving = is_contained(Hints, Input.second) ? weights::ShortForm
                    : Registers.Short && (!Index || MI.isCommutable())
                        ? weights::GuessedShortForm
                        : 0;
    if (Read != NoSpan && Saving)
      M.P.Accords.push_back(
          {Read, Result, SameColor, Cost(Saving * M.SizeCost)});
  }
}

bool coloring::hasShortForms(const TargetInstrInfo &TII) {
  return any_of(seq(TII.getNumOpcodes()), [&](unsigned Opcode) {
    return TII.get(Opcode).getSize() == 2;
  });
}

void coloring::askForHints(MachineModel &M) {
  Problem &P = M.P;
  for (auto [Id, V] : enumerate(P.Values))
    if (M.HasShortForms || M.MRI.getRegAllocationHint(M.Origins[Id].Reg) !=
                               std::pair(0u, Register()))
      for (Location Color : askTarget(M, Id, {}))
        V.Favored |= bit(Color);
  if (!M.HasShortForms)
    return;
  P.ShortSaving = weights::ShortRegister * M.SizeCost;
  P.FavoredSaving = weights::ShortForm * M.SizeCost;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id)
    if (auto [Kind, Named] = M.MRI.getRegAllocationHint(M.Origins[Id].Reg);
        Kind)
      if (std::optional<ValueId> Other = M.findValue(Named);
          Other && *Other < Id)
        addNamedHint(M, Id, *Other);
  for (auto [Id, S] : enumerate(P.Spans))
    if (S.Defines && S.Begin % SlotsPerInstr == DefSlot)
      addShortForms(M, Id);
}
