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
//     %0 and %1 are loaded together: with %0 in r4, the target hints r5 for %1
//
//===----------------------------------------------------------------------===//

#include "Machine/Hints.h"
#include "llvm/CodeGen/RegisterClassInfo.h"

using namespace llvm;
using namespace llvm::coloring;

SmallVector<Location>
coloring::askTarget(MachineModel &M, ValueId Id,
                    std::optional<std::pair<ValueId, Location>> Other) {
  if (Other)
    M.VRM.assignVirt2Phys(M.Origins[Other->first].Reg,
                          M.palette(Other->first).Registers[Other->second]);
  Register Reg = M.Origins[Id].Reg;
  SmallVector<MCPhysReg> Hints;
  M.TRI.getRegAllocationHints(Reg, M.RCI.getOrder(M.MRI.getRegClass(Reg)),
                              Hints, M.MF, &M.VRM);
  if (Other)
    M.VRM.clearVirt(M.Origins[Other->first].Reg);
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

static std::optional<ValueId> findNamed(const MachineModel &M, ValueId Id) {
  auto [Kind, Named] = M.MRI.getRegAllocationHint(M.Origins[Id].Reg);
  return Kind ? M.findValue(Named) : std::nullopt;
}

/// A hint that names another value, as ARM's does for the two registers that
/// one instruction can load or store.
static void addNamedHint(MachineModel &M, ValueId Id, ValueId Other) {
  ColorMap Map;
  Map.fill(Unmatched);
  SmallVector<Location> Alone = askTarget(M, Id);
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

void coloring::askForHints(MachineModel &M) {
  Problem &P = M.P;
  for (auto [Id, V] : enumerate(P.Values))
    if (M.HasShortForms || M.MRI.getRegAllocationHint(M.Origins[Id].Reg) !=
                               std::pair(0u, Register()))
      for (Location Color : askTarget(M, Id))
        V.Favored |= bit(Color);
  if (!M.HasShortForms)
    return;
  P.FavoredSaving = weights::ShortForm * M.SizeCost;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id)
    if (std::optional<ValueId> Other = findNamed(M, Id); Other && *Other < Id)
      addNamedHint(M, Id, *Other);
  findShortForms(M);
}
