//===- ShortForms.cpp - Instructions that can be shorter ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the operands that are shorter in a short register, and the results that
// are shorter in an input's. Targets tell this in three ways: RISC-V measures
// an instruction, SystemZ gives hints, and Thumb-2 only names its short
// registers.
//
//     %1 = XOR %0, %2         two bytes if all are short, and %1 replaces an
//     input
//
//===----------------------------------------------------------------------===//

#include "Machine/Hints.h"

using namespace llvm;
using namespace llvm::coloring;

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

static void addAccord(MachineModel &M, const Trial &Input, const Trial &Result,
                      double Saving) {
  M.P.Accords.push_back(
      {Input.Span, Result.Span, SameColor, Cost(Saving * M.SizeCost)});
}

static bool isShorter(const MachineModel &M, MachineInstr &Clone,
                      const Trials &Operands) {
  for (const Trial &T : Operands)
    Clone.getOperand(T.Operand).setReg(M.palette(T.Value).Registers[T.Color]);
  return M.TII.getInstSizeInBytes(Clone) < Clone.getDesc().getSize();
}

/// Registers in which the instruction is shorter, if there are any.
static std::optional<Trials> findShortest(MachineModel &M, MachineInstr &Clone,
                                          const Trials &Operands) {
  if (isShorter(M, Clone, Operands))
    return Operands;
  std::optional<Trials> Shortest;
  for (const Trial &Input : drop_begin(Operands)) {
    Trials Tied = Operands;
    Tied.front().Color = Input.Color;
    if (canReplace(M, Operands.front(), Input) && isShorter(M, Clone, Tied)) {
      addAccord(M, Input, Operands.front(), weights::ShortForm);
      Shortest = std::move(Tied);
    }
  }
  return Shortest;
}

/// Has the target measure the instruction in various registers. Returns whether
/// it is ever shorter than its table says.
static bool measureForms(MachineModel &M, MachineInstr &MI,
                         const Trials &Operands) {
  MachineInstr &Clone = *M.MF.CloneMachineInstr(&MI);
  MI.getParent()->insert(MachineBasicBlock::iterator(MI), &Clone);
  std::optional<Trials> Shortest = findShortest(M, Clone, Operands);
  for (const Trial &T : Shortest.value_or(Trials())) {
    const Palette &Registers = M.palette(T.Value);
    if (!Registers.Short)
      continue;
    Trials Moved = *Shortest;
    for (Trial &Other : Moved)
      if (Other.Color == T.Color &&
          M.palette(Other.Value).BankId == Registers.BankId)
        Other.Color = countr_zero(Registers.Colors & ~Registers.Short);
    if (!isShorter(M, Clone, Moved))
      M.P.ShortSavings.emplace_back(T.Span,
                                    weights::ShortRegister * M.SizeCost);
  }
  Clone.eraseFromParent();
  return Shortest.has_value();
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
      addAccord(M, Input, Result, weights::ShortForm);
}

static void guessForms(MachineModel &M, const MachineInstr &MI,
                       const Trials &Operands) {
  for (const Trial &T : Operands) {
    if (!M.palette(T.Value).Short)
      continue;
    M.P.ShortSavings.emplace_back(T.Span, weights::ShortRegister * M.SizeCost);
    if (!MI.mayLoad() && canReplace(M, Operands.front(), T) &&
        (&T == &Operands[1] || MI.isCommutable()))
      addAccord(M, T, Operands.front(), weights::GuessedShortForm);
  }
}

void coloring::findShortForms(MachineModel &M) {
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
