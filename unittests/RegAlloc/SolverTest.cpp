//===- SolverTest.cpp - Allocation without instructions -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Solver/Moves.h"
#include "Solver/Phases.h"
#include "Solver/Router.h"
#include "llvm/ADT/STLExtras.h"
#include <gtest/gtest.h>
#include <random>

using namespace llvm;
using namespace llvm::coloring;

namespace {

/// Straight-line code on a machine with one bank.
class Solver : public testing::Test {
protected:
  void start(unsigned Registers, unsigned Instrs) {
    P = {};
    Colors.Colors = bit(Registers) - 1;
    for (unsigned C = 0; C != Registers; ++C)
      Colors.Lanes[C] = bit(C);
    P.NumSlots = Instrs * SlotsPerInstr;
    P.Banks.emplace_back().Capacity.assign(P.NumSlots, Registers);
    P.Weights.assign(Instrs, 1);
  }

  /// Adds a value that is defined at the first instruction and read at the
  /// rest.
  void addValue(ArrayRef<unsigned> Instrs) {
    Variable V{&Colors, SpanId(P.Spans.size()), 0, unsigned(P.Links.size()), 0};
    auto Add = [&](Slot Begin, Slot End, bool IsReference) {
      unsigned Index = P.Spans.size() - V.FirstSpan;
      Cost Weight = P.Weights[Begin / SlotsPerInstr];
      bool Fixed = Begin % SlotsPerInstr > UseSlot;
      if (Index)
        P.Links.push_back({Index - 1, Index, Begin,
                           Fixed ? Nowhere : SiteId(P.Sites.size())});
      P.Sites.push_back({Weight, MemoryOpCost * Weight});
      Span &S = P.Spans.emplace_back(Span{Begin, End, Colors.Colors, Weight,
                                          IsReference ? Infinite : 0,
                                          ValueId(P.Values.size())});
      S.IsReference = IsReference;
      S.Defines = !Index;
    };
    Slot Def = Instrs.front() * SlotsPerInstr + DefSlot;
    Add(Def, Def + 1, true);
    for (unsigned Instr : Instrs.drop_front()) {
      Slot Use = Instr * SlotsPerInstr + UseSlot;
      Add(P.Spans.back().End, Use, false);
      Add(Use, Use + 1, true);
    }
    V.EndSpan = P.Spans.size();
    V.EndLink = P.Links.size();
    P.Values.push_back(V);
  }

  SpanId solve(Assignment &A, Improvements Enabled = Improvements()) {
    Router R(A, Enabled);
    if (Enabled.has(Improvement::Pressure))
      relievePressure(A);
    colorSpans(A, Enabled);
    SpanId Stuck = repair(A, R);
    if (Stuck == NoSpan)
      recolor(A, R);
    return Stuck;
  }

  /// Runs the moves and references, and checks that each read finds its value.
  void expectCorrect(Assignment &A) {
    std::array<ValueId, MaxLanes> Held;
    Held.fill(~0u);
    std::vector<bool> Stored(P.Values.size());
    std::vector<Move> Moves = planMoves(A);
    auto Next = Moves.begin();
    for (Slot At = 0; At != P.NumSlots; ++At) {
      for (; Next != Moves.end() && Next->At == At; ++Next) {
        ASSERT_TRUE(Next->From == Memory ? Stored[Next->Owner]
                                         : Held[Next->From] == Next->Owner);
        if (Next->To == Memory)
          Stored[Next->Owner] = true;
        else
          Held[Next->To] = Next->Owner;
      }
      for (auto [Id, S] : enumerate(P.Spans)) {
        if (!S.IsReference || S.Begin != At)
          continue;
        ASSERT_TRUE(isColor(A[Id]) && S.Allowed & bit(A[Id]));
        if (S.Defines)
          Held[A[Id]] = S.Owner;
        ASSERT_EQ(Held[A[Id]], S.Owner);
      }
    }
  }

  Palette Colors;
  Problem P;
};

TEST_F(Solver, StoresOnceAndReusesAReload) {
  start(2, 12);
  addValue({0, 4, 5, 6, 11});
  for (unsigned First : {1, 7}) {
    addValue({First, First + 2});
    addValue({First + 1, First + 2});
  }
  Assignment A(P);
  ASSERT_EQ(solve(A), NoSpan);
  EXPECT_EQ(A.totalCost(), 3 * MemoryOpCost);
  expectCorrect(A);
}

TEST_F(Solver, SpillsWhatIsIdleWhereCodeIsHot) {
  start(2, 8);
  std::fill(&P.Weights[3], &P.Weights[6], 100);
  addValue({0, 1, 7});
  addValue({1, 3, 5, 6});
  addValue({3, 4});
  Assignment A(P);
  ASSERT_EQ(solve(A), NoSpan);
  EXPECT_EQ(A.totalCost(), 2 * MemoryOpCost);
}

TEST_F(Solver, SwapsThroughMemory) {
  start(2, 3);
  addValue({0, 2});
  addValue({1, 2});
  Assignment A(P);
  const Location Crossing[] = {0, 0, 1, 1, 1, 0};
  for (auto [Id, L] : enumerate(Crossing))
    A.set(Id, L);
  EXPECT_EQ(planMoves(A).size(), 3u);
  expectCorrect(A);
}

TEST_F(Solver, NamesAReferenceThatCannotFit) {
  start(2, 4);
  for (unsigned Def : {0, 1, 2})
    addValue({Def, 3});
  Assignment A(P);
  SpanId Stuck = solve(A);
  ASSERT_NE(Stuck, NoSpan);
  EXPECT_EQ(P.Spans[Stuck].instr(), 3u);
}

TEST_F(Solver, UndoesAnAttemptThatGainsNothing) {
  start(2, 2);
  addValue({0, 1});
  Assignment A(P);
  ASSERT_EQ(solve(A), NoSpan);
  EXPECT_FALSE(A.attempt([&] {
    A.place(0, {1, Memory, 1}, 2 * MemoryOpCost);
    return true;
  }));
  EXPECT_EQ(A.locations(P.Values[0]), ArrayRef<Location>({0, 0, 0}));
  EXPECT_EQ(A.totalCost(), 0);
}

TEST_F(Solver, AllocatesRandomCodeUnderAnySwitches) {
  constexpr unsigned Instrs = 24, Registers = 4;
  std::mt19937 Random(3);
  for (unsigned Trial = 0; Trial != 300; ++Trial) {
    start(Registers, Instrs);
    for (Cost &Weight : P.Weights)
      Weight = 1 + Random() % 50;
    std::vector<std::vector<unsigned>> References{{0}};
    for (unsigned Instr = 1; Instr != Instrs; ++Instr) {
      for (unsigned Operand = 0; Operand != 2; ++Operand)
        if (auto &Read = References[Random() % Instr]; Read.back() != Instr)
          Read.push_back(Instr);
      References.push_back({Instr});
    }
    for (const auto &Each : References)
      addValue(Each);
    for (Span &S : P.Spans) {
      S.Allowed &= ~bit(Random() % Registers) & ~bit(Random() % 16);
      if (S.IsReference && Random() % 4 == 0)
        S.Hint = Random() % Registers;
    }
    Assignment A(P);
    ASSERT_EQ(solve(A, Improvements(Trial % 2 ? Random() % 256 : 0)), NoSpan);
    expectCorrect(A);
  }
}

} // namespace
