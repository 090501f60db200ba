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

namespace {

/// A register operand, and the register that it is to be tried in.
struct Trial {
  unsigned Operand;
  ValueId Value;
  SpanId Span;
  Location Color;
};
using Trials = SmallVector<Trial, 4>;

} // namespace

/// Gives each value of the instruction another register, a short one if any is.
/// Those that come last are the least likely to be hinted for a copy.
static Trials listOperands(const MachineModel &M, unsigned Instr) {
  Trials Operands;
  Mask Taken = 0;
  for (const MachineOperand &MO : M.Slots.Instrs[Instr]->explicit_operands()) {
    std::optional<ValueId> Id =
        MO.isReg() ? M.findValue(MO.getReg()) : std::nullopt;
    if (!Id || MO.getSubReg())
      continue;
    const Palette &Registers = M.palette(*Id);
    Mask Choices =
        (Registers.Short ? Registers.Short : Registers.Colors) & ~Taken;
    SpanId S = M.referenceAt(*Id, Instr, MO.isDef() || MO.isTied());
    if (!Choices || S == NoSpan)
      continue;
    const Trial *Twin =
        find_if(Operands, [&](const Trial &T) { return T.Value == *Id; });
    Location Color =
        Twin != Operands.end() ? Twin->Color : bit_width(Choices) - 1;
    Operands.push_back({MO.getOperandNo(), *Id, S, Color});
    Taken |= bit(Color);
  }
  return Operands;
}

/// Whether the result could be given the register of \p Input.
static bool canReplace(const MachineModel &M, const Trial &Result,
                       const Trial &Input) {
  const Span &Written = M.P.Spans[Result.Span];
  const Palette &Ours = M.palette(Result.Value),
                &Theirs = M.palette(Input.Value);
  return Written.Defines && Written.Begin % SlotsPerInstr == DefSlot &&
         !M.P.Spans[Input.Span].Defines && Result.Value != Input.Value &&
         (&Ours == &Theirs ||
          (Ours.Simple && Theirs.Simple && Ours.BankId == Theirs.BankId)) &&
         Ours.Colors & bit(Input.Color);
}

/// Has the target measure the instruction in various registers. Returns whether
/// it is ever shorter than its table says.
static bool measureForms(MachineModel &M, MachineInstr &MI,
                         const Trials &Operands) {
  MachineInstr *Clone = M.MF.CloneMachineInstr(&MI);
  MI.getParent()->insert(MachineBasicBlock::iterator(MI), Clone);
  auto Put = [&](const Trial &T, Location Color) {
    Clone->getOperand(T.Operand).setReg(M.palette(T.Value).Registers[Color]);
  };
  auto IsShort = [&] {
    return M.TII.getInstSizeInBytes(*Clone) < MI.getDesc().getSize();
  };
  for (const Trial &T : Operands)
    Put(T, T.Color);
  const Trial &Result = Operands.front();
  const Trial *Replaced = nullptr;
  bool Shrinks = IsShort();
  if (!Shrinks)
    for (const Trial &Input : drop_begin(Operands))
      if (canReplace(M, Result, Input) &&
          (Put(Result, Input.Color), IsShort())) {
        M.P.Accords.push_back({Input.Span, Result.Span, SameColor,
                               Cost(weights::ShortForm * M.SizeCost)});
        Replaced = &Input;
      }
  if (Replaced)
    Put(Result, Replaced->Color);
  if (Shrinks || Replaced)
    for (const Trial &T : Operands) {
      const Palette &Registers = M.palette(T.Value);
      if (!Registers.Short)
        continue;
      Location Color = Replaced && &T == &Result ? Replaced->Color : T.Color;
      auto PutSharers = [&](Location In) {
        for (const Trial &Other : Operands)
          if ((Replaced && &Other == &Result ? Replaced->Color : Other.Color) ==
              Color)
            Put(Other, In);
      };
      PutSharers(countr_zero(Registers.Colors & ~Registers.Short));
      if (!IsShort())
        M.P.ShortSavings.emplace_back(T.Span,
                                      weights::ShortRegister * M.SizeCost);
      PutSharers(Color);
    }
  Clone->eraseFromParent();
  return Shrinks || Replaced;
}

/// Asks for the result's hints, given the inputs' registers.
static void askForForms(MachineModel &M, const Trials &Operands) {
  const Trial &Result = Operands.front();
  if (M.Refs.of(M.Origins[Result.Value].Reg).size() >
      weights::MaxHintedReferences)
    return;
  for (const Trial &Input : drop_begin(Operands))
    if (canReplace(M, Result, Input) &&
        is_contained(askTarget(M, Result.Value, {{Input.Value, Input.Color}}),
                     Input.Color))
      M.P.Accords.push_back({Input.Span, Result.Span, SameColor,
                             Cost(weights::ShortForm * M.SizeCost)});
}

/// Thumb-2 says only which registers are short.
static void guessForms(MachineModel &M, const MachineInstr &MI,
                       const Trials &Operands) {
  for (const Trial &T : Operands) {
    if (!M.palette(T.Value).Short)
      continue;
    M.P.ShortSavings.emplace_back(T.Span, weights::ShortRegister * M.SizeCost);
    if (!MI.mayLoad() && canReplace(M, Operands.front(), T) &&
        (&T == &Operands[1] || MI.isCommutable()))
      M.P.Accords.push_back({T.Span, Operands.front().Span, SameColor,
                             Cost(weights::GuessedShortForm * M.SizeCost)});
  }
}

static void findShortForms(MachineModel &M) {
  bool HasShortRegisters =
      any_of(M.Registers.Palettes, std::mem_fn(&Palette::Short));
  std::vector<std::pair<MachineInstr *, Trials>> Candidates;
  for (auto [Instr, MI] : enumerate(M.Slots.Instrs))
    if (MI && MI->getDesc().getSize() > 2 && !MI->isVariadic() &&
        !MI->isBundled())
      if (Trials Operands = listOperands(M, Instr); !Operands.empty())
        Candidates.emplace_back(MI, std::move(Operands));
  bool IsMeasured = false;
  for (auto &[MI, Operands] : Candidates)
    if (HasShortRegisters)
      IsMeasured |= measureForms(M, *MI, Operands);
    else
      askForForms(M, Operands);
  // A branch cannot be measured until its distance is known.
  for (auto &[MI, Operands] : Candidates)
    if (HasShortRegisters &&
        (!IsMeasured || (MI->isBranch() && Operands.size() == 1)))
      guessForms(M, *MI, Operands);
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
  P.FavoredSaving = weights::ShortForm * M.SizeCost;
  for (ValueId Id = 0; Id != P.Values.size(); ++Id)
    if (auto [Kind, Named] = M.MRI.getRegAllocationHint(M.Origins[Id].Reg);
        Kind)
      if (std::optional<ValueId> Other = M.findValue(Named);
          Other && *Other < Id)
        addNamedHint(M, Id, *Other);
  findShortForms(M);
}
