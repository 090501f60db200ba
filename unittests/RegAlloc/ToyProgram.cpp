//===- ToyProgram.cpp - Code for the solver to allocate -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ToyProgram.h"
#include "llvm/ADT/STLExtras.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace llvm::coloring;

static Palette makePalette(unsigned NumLanes, unsigned Width, unsigned Stride) {
  Palette Registers;
  Registers.Width = Width;
  Registers.Simple = Width == 1;
  for (unsigned C = 0; C + Width <= NumLanes; C += Stride) {
    Registers.Colors |= bit(C);
    Registers.Lanes[C] = (bit(Width) - 1) << C;
  }
  return Registers;
}

ToyProgram::ToyProgram(unsigned NumLanes)
    : Singles(makePalette(NumLanes, 1, 1)), Pairs(makePalette(NumLanes, 2, 2)),
      Triples(makePalette(NumLanes, 3, 1)), NumLanes(NumLanes) {
  P.Banks.emplace_back();
}

ValueId ToyProgram::addValue(const Palette &Registers) {
  P.Values.push_back({&Registers, 0, 0, 0, 0});
  return P.Values.size() - 1;
}

static const ToyOperand *operandFor(const ToyInstr &Instr, ValueId Id) {
  auto Found = find_if(Instr.Operands,
                       [&](const ToyOperand &Op) { return Op.Value == Id; });
  return Found == Instr.Operands.end() ? nullptr : &*Found;
}

static bool reads(const ToyOperand &Op) {
  return Op.Does == ToyOperand::Use || Op.Does == ToyOperand::Tied;
}

/// A value is live from its first definition on, except just before another.
void ToyProgram::addSpans(ValueId Id) {
  LiveValue &V = P.Values[Id];
  V.FirstSpan = P.Spans.size();
  V.FirstLink = P.Links.size();
  std::vector<unsigned> First, Last;
  for (unsigned B = 0; B != Blocks.size(); ++B) {
    Slot Begin = FirstInstr[B] * SlotsPerInstr, End = P.Sites[B + 1].End;
    Slot Tail = End - SlotsPerInstr + UseSlot, Reached = Begin;
    bool IsLive = B != 0;
    auto Add = [&](Slot From, Slot To, const ToyOperand *Op) {
      unsigned Index = P.Spans.size() - V.FirstSpan;
      if (From != Begin && IsLive && (!Op || reads(*Op)))
        P.Links.push_back({Index - 1, Index, From,
                           From <= Tail && From % SlotsPerInstr <= UseSlot
                               ? B + 1
                               : Nowhere});
      Span S{From, To, V.Registers->Colors, Blocks[B].Weight, Id};
      for (Slot At = From; At != To; ++At)
        if (const ToyInstr *Instr = Numbered[At / SlotsPerInstr];
            Instr && At % SlotsPerInstr == ClobberSlot)
          S.Allowed &= ~V.Registers->colorsTouching(Instr->Clobbers);
      if (Op) {
        S.Allowed &= Op->Allowed;
        S.Hint = Op->Hint;
        S.Kind = Role::Operand;
        S.Defines = Op->Does != ToyOperand::Use;
      }
      P.Spans.push_back(S);
      OperandOf.push_back(Op);
      Reached = To;
      IsLive = true;
    };
    auto IdleUntil = [&](Slot To) {
      if (IsLive && Reached < To)
        Add(Reached, To, nullptr);
    };
    First.push_back(P.Spans.size() - V.FirstSpan);
    IdleUntil(Begin + 1);
    for (Slot At = Begin + SlotsPerInstr; At != End; At += SlotsPerInstr) {
      const ToyOperand *Op = operandFor(*Numbered[At / SlotsPerInstr], Id);
      if ((Op && reads(*Op)) ||
          (!Op && At + UseSlot == Tail && !Blocks[B].Successors.empty()))
        IdleUntil(At + UseSlot);
      if (Op)
        Add(At + (Op->Does == ToyOperand::Def ? DefSlot : UseSlot),
            At + (Op->Does == ToyOperand::Use ? ClobberSlot : SlotsPerInstr),
            Op);
    }
    if (!Blocks[B].Successors.empty())
      IdleUntil(End);
    Last.push_back(P.Spans.size() - V.FirstSpan - 1);
  }
  for (auto [B, Block] : enumerate(Blocks))
    for (unsigned To : Block.Successors) {
      bool IsOnlyWayIn = count_if(Blocks, [&](const ToyBlock &Other) {
                           return is_contained(Other.Successors, To);
                         }) == 1;
      P.Links.push_back({Last[B], First[To], FirstInstr[To] * SlotsPerInstr,
                         IsOnlyWayIn ? To + 1 : Nowhere});
    }
  V.EndSpan = P.Spans.size();
  V.EndLink = P.Links.size();
}

Solution ToyProgram::solve(Improvements Enabled, Observers Watch) {
  for (const ToyBlock &Block : Blocks) {
    FirstInstr.push_back(Numbered.size());
    Numbered.push_back(nullptr);
    for (const ToyInstr &Instr : Block.Instrs)
      Numbered.push_back(&Instr);
    P.Sites.push_back({Slot(Numbered.size() * SlotsPerInstr), Block.Weight,
                       weights::MemoryOp * Block.Weight});
  }
  for (ValueId Id = 0; Id != P.Values.size(); ++Id)
    addSpans(Id);
  P.Banks[0].Capacity.assign(P.numSlots(), NumLanes);
  for (auto [Number, Instr] : enumerate(Numbered)) {
    if (!Instr)
      continue;
    P.Banks[0].Capacity[Number * SlotsPerInstr + ClobberSlot] -=
        popcount(Instr->Clobbers);
    if (!Instr->Undefined)
      continue;
    P.UndefinedInputs.push_back(
        {&Singles, Instr->Undefined, unsigned(Number), {}});
    for (auto [S, Op] : enumerate(OperandOf))
      if (Op && Op->Does == ToyOperand::EarlyDef &&
          P.Spans[S].instr() == Number)
        P.UndefinedInputs.back().EarlyClobbers.push_back(S);
  }
  return coloring::solve(
      P,
      [&](SpanId S) {
        return OperandOf[S]->Foldable ? std::optional(1u) : std::nullopt;
      },
      Enabled, Watch);
}

bool ToyProgram::canPlace(const ToyInstr &Instr, unsigned Next, Mask Read,
                          Mask Written, Mask Early, bool MayFold) const {
  if (Next == Instr.Operands.size())
    return !Instr.Undefined || Instr.Undefined & ~Early;
  const ToyOperand &Op = Instr.Operands[Next];
  bool Found = MayFold && Op.Foldable &&
               canPlace(Instr, Next + 1, Read, Written, Early, false);
  const Palette &Registers = *P.Values[Op.Value].Registers;
  forEachBit(Registers.Colors & Op.Allowed, [&](unsigned C) {
    Mask Before = Op.Does == ToyOperand::Def ? 0 : Registers.Lanes[C];
    Mask After = Op.Does == ToyOperand::Use ? 0 : Registers.Lanes[C];
    if (!Found && !(Before & Read) && !(After & Written) &&
        !(Before & After & Instr.Clobbers))
      Found = canPlace(Instr, Next + 1, Read | Before, Written | After,
                       Op.Does == ToyOperand::EarlyDef ? Early | After : Early,
                       MayFold);
  });
  return Found;
}

bool ToyProgram::canPlace(const ToyInstr &Instr) const {
  return canPlace(Instr, 0, 0, 0, 0, true);
}

/// Each lane and stack slot holds the number of a write, or 0 for garbage.
class ToyProgram::Machine {
public:
  explicit Machine(const Problem &P)
      : P(P), Stack(P.Values.size()), Latest(Stack) {}

  void clobber(Mask Lanes, unsigned With = 0) {
    forEachBit(Lanes, [&](unsigned Lane) { Held[Lane] = With; });
  }
  void define(ValueId Id, Location L) { write(Id, L, Latest[Id] = ++Writes); }
  void move(const Move &M) { write(M.Value, M.To, read(M.Value, M.From)); }
  bool isCurrent(ValueId Id, Location L) const {
    return read(Id, L) == Latest[Id];
  }

private:
  unsigned read(ValueId Id, Location L) const {
    if (L == Memory)
      return Stack[Id];
    Mask Lanes = P.Values[Id].Registers->Lanes[L];
    unsigned Whole = Held[countr_zero(Lanes)];
    forEachBit(Lanes, [&](unsigned Lane) { Whole *= Held[Lane] == Whole; });
    return Whole;
  }
  void write(ValueId Id, Location L, unsigned Version) {
    if (L == Memory)
      Stack[Id] = Version;
    else
      clobber(P.Values[Id].Registers->Lanes[L], Version);
  }

  const Problem &P;
  std::array<unsigned, MaxLanes> Held{};
  std::vector<unsigned> Stack, Latest;
  unsigned Writes = 0;
};

void ToyProgram::run(const Solution &Chosen, std::mt19937 &Random) const {
  for (const UndefinedInput &Input : P.UndefinedInputs)
    for (SpanId S : Input.EarlyClobbers)
      if (isColor(Chosen.Where[S]))
        ASSERT_FALSE(P.palette(S).Lanes[Chosen.Where[S]] & Input.Allowed);

  Machine State(P);
  auto ForOperands = [&](unsigned Number, ToyOperand::Kind Does, auto Visit) {
    for (auto [S, Op] : enumerate(OperandOf))
      if (Op && Op->Does == Does && P.Spans[S].instr() == Number)
        Visit(Op->Value, Chosen.Where[S]);
  };
  auto Define = [&](ValueId Id, Location L) { State.define(Id, L); };
  auto Read = [&](ValueId Id, Location L) {
    EXPECT_TRUE(State.isCurrent(Id, L)) << "value " << Id;
  };
  for (unsigned B = 0, Steps = 0; Steps != 30; ++Steps) {
    for (unsigned I = FirstInstr[B]; I * SlotsPerInstr != P.Sites[B + 1].End;
         ++I) {
      for (const Move &M : Chosen.Moves)
        if (M.At / SlotsPerInstr == I)
          State.move(M);
      ForOperands(I, ToyOperand::EarlyDef, Define);
      ForOperands(I, ToyOperand::Use, Read);
      ForOperands(I, ToyOperand::Tied, Read);
      ForOperands(I, ToyOperand::Tied, Define);
      State.clobber(Numbered[I] ? Numbered[I]->Clobbers : 0);
      ForOperands(I, ToyOperand::Def, Define);
    }
    if (Blocks[B].Successors.empty())
      return;
    B = Blocks[B].Successors[Random() % Blocks[B].Successors.size()];
  }
}
