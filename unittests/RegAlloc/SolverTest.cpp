//===- SolverTest.cpp - Tests of the phases together ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ToyProgram.h"
#include "llvm/ADT/STLExtras.h"
#include <gtest/gtest.h>

using namespace llvm;
using namespace llvm::coloring;

namespace {

ToyOperand def(ValueId Id) { return {Id, ToyOperand::Def}; }
ToyOperand use(ValueId Id) { return {Id, ToyOperand::Use}; }

/// Gives \p Program single-lane values, and one block for each list.
void fill(ToyProgram &Program, unsigned NumValues,
          const std::vector<std::vector<std::vector<ToyOperand>>> &Blocks) {
  while (NumValues--)
    Program.addValue(Program.Singles);
  for (const auto &Instrs : Blocks) {
    if (!Program.Blocks.empty())
      Program.Blocks.back().Successors = {unsigned(Program.Blocks.size())};
    ToyBlock &Block = Program.Blocks.emplace_back();
    for (const auto &Operands : Instrs)
      Block.Instrs.push_back({Operands});
    Block.Instrs.emplace_back();
  }
}

Solution solveAndRun(ToyProgram &Program) {
  Solution Chosen = Program.solve();
  EXPECT_TRUE(Chosen.Stuck.empty());
  EXPECT_STREQ(Chosen.Inconsistency, nullptr);
  std::mt19937 Random;
  if (Chosen.Stuck.empty())
    Program.run(Chosen, Random);
  return Chosen;
}

TEST(Solver, StoresOnceAndReusesAReload) {
  ToyProgram Program(2);
  std::vector<ToyOperand> Both{use(1), use(2)};
  fill(Program, 3,
       {{{def(0)},
         {def(1)},
         {def(2)},
         Both,
         {use(0)},
         {use(0)},
         {use(0)},
         {def(1)},
         {def(2)},
         Both,
         {use(0)}}});
  EXPECT_EQ(solveAndRun(Program).Total, 3 * weights::MemoryOp);
}

TEST(Solver, SpillsWhatIsIdleWhereCodeIsHot) {
  ToyProgram Program(2);
  fill(Program, 3,
       {{{def(0)}, {def(1)}, {def(2)}}, {{use(1), use(2)}}, {{use(0)}}});
  Program.Blocks[1].Weight = 100;
  Program.Blocks[1].Successors.push_back(1);
  EXPECT_EQ(solveAndRun(Program).Total, 2 * weights::MemoryOp);
}

TEST(Solver, SwapsThroughMemory) {
  ToyProgram Program(2);
  fill(Program, 2,
       {{{{0, ToyOperand::Def, 1}, {1, ToyOperand::Def, 2}},
         {{0, ToyOperand::Use, 2}, {1, ToyOperand::Use, 1}}}});
  EXPECT_EQ(solveAndRun(Program).Moves.size(), 3u);
}

TEST(Solver, NamesTheInstructionThatCannotFit) {
  ToyProgram Program(2);
  fill(Program, 3, {{{def(0)}, {def(1)}, {def(2)}, {use(0), use(1), use(2)}}});
  Obstacles Stuck = Program.solve().Stuck;
  EXPECT_EQ(Stuck.Instrs, std::vector<unsigned>(3, 4));
  EXPECT_FALSE(Stuck.GaveUp);
}

TEST(Solver, UndoesAnAttemptThatGainsNothing) {
  ToyProgram Program(2);
  fill(Program, 1, {{{def(0)}, {use(0)}}});
  solveAndRun(Program);
  Assignment A(Program.P, nullptr);
  A.place(0, {0, 0, 0}, 0);
  EXPECT_FALSE(A.attempt([&] {
    A.place(0, {1, Memory, 1}, 2 * weights::MemoryOp);
    return true;
  }));
  EXPECT_EQ(A.locations(), ArrayRef<Location>({0, 0, 0}));
  EXPECT_EQ(A.totalCost(), 0);
}

TEST(Solver, FinalCheckRejectsDamage) {
  ToyProgram Program(2);
  // Each value has three spans: its definition, an idle one, and its use.
  fill(Program, 2, {{{def(0)}, {def(1)}, {use(0)}, {{1, ToyOperand::Use, 2}}}});
  solveAndRun(Program);
  const Problem &P = Program.P;
  EXPECT_STREQ(checkColors(P, {0, 0, 0, 1, 1, 1}), nullptr);
  EXPECT_STREQ(checkColors(P, {0, 0, 0, 0, 1, 1}),
               "two values are in one register");
  EXPECT_STREQ(checkColors(P, {1, 1, 1, 0, 0, 0}),
               "a value is in a register that it may not use");

  auto CannotFold = [](SpanId) { return std::optional<unsigned>(); };
  Assignment A(P, CannotFold);
  EXPECT_STREQ(checkComplete(A), "a value has no place");
  A.place(0, {0, Memory, Memory}, 0);
  EXPECT_STREQ(checkComplete(A), "an operand that needs a register has none");

  const Location Spilled[] = {0, Memory, 0, 1, 1, 1};
  Move Store{P.Links[0].At, 0, 0, Memory}, Reload{P.Links[1].At, 0, Memory, 0};
  EXPECT_STREQ(checkMoves(P, Spilled, {Store, Reload}), nullptr);
  EXPECT_STREQ(checkMoves(P, Spilled, {Store}),
               "a value changes register without a move");
  EXPECT_STREQ(checkMoves(P, Spilled, {Reload}),
               "a value is in memory without having been stored");
}

/// Loops and critical edges, with pairs, triples and overlapping classes.
class RandomProgram : public ToyProgram {
public:
  static constexpr unsigned Lanes = 7;

  /// With \p Solvable, each instruction can be placed on its own.
  RandomProgram(std::mt19937 &Random, bool Solvable, bool BranchesDefine)
      : ToyProgram(Lanes), Random(Random) {
    P.Banks[0].Unsaved = 0x60;
    Cost FrameWeight = 1 + Random() % 20;
    P.SaveCost = 2 * weights::MemoryOp * FrameWeight;
    P.SetUpCost = weights::MoveStackPointer * FrameWeight;
    Blocks.resize(2 + Random() % 5);
    for (unsigned I = 0, E = 2 + Random() % 9; I != E; ++I) {
      unsigned Kind = Random() % 7;
      ValueId Id = addValue(Kind == 0 ? Triples : Kind < 3 ? Pairs : Singles);
      Blocks[0].Instrs.push_back({{def(Id)}});
    }
    for (auto [Number, Block] : enumerate(Blocks)) {
      Block.Weight = 1 + Random() % 50;
      if (Number + 1 != Blocks.size())
        Block.Successors.push_back(Number + 1);
      if (unsigned To = 1 + Random() % (Blocks.size() - 1);
          To != Number + 1 && Random() % 3)
        Block.Successors.push_back(To);
      for (unsigned Left = 1 + Random() % 4; Left;) {
        ToyInstr Instr = makeInstr(Left != 1 || BranchesDefine);
        if ((Solvable || Random() % 4) && !canPlace(Instr))
          continue;
        Block.Instrs.push_back(Instr);
        --Left;
      }
    }
  }

private:
  ToyInstr makeInstr(bool MayDefine) {
    const Mask Classes[] = {0x7f, 0x7f, 0x7f, 0x0f, 0x3c, 0x03, 0x55};
    auto AnyClass = [&] { return Classes[Random() % std::size(Classes)]; };
    ToyInstr Instr;
    unsigned Density = 1 + Random() % 4;
    for (ValueId Id = 0; Id != P.Values.size(); ++Id) {
      if (Random() % 5 >= Density)
        continue;
      ToyOperand Op = use(Id);
      if (MayDefine && Random() % 3)
        Op.Does = ToyOperand::Kind(Random() % 4);
      Op.Allowed = AnyClass();
      Op.Foldable = Random() % 6 == 0;
      if (Location Hint = Random() % 20;
          Hint < Lanes && P.Values[Id].Registers->Colors & bit(Hint))
        Op.Hint = Hint;
      Instr.Operands.push_back(Op);
    }
    if (Random() % 4 == 0)
      Instr.Clobbers = Random() % 2 ? 0x1f : Random() % 0x80;
    if (Random() % 4 == 0)
      Instr.Undefined = AnyClass();
    return Instr;
  }

  std::mt19937 &Random;
};

/// Half the trials have a random set of improvements off.
Improvements switchesFor(unsigned Trial, std::mt19937 &Random) {
  return Improvements(Trial % 2 ? Random() % 256 : 0);
}

TEST(Solver, AllocatesWhateverHasASolution) {
  std::mt19937 Random(3);
  unsigned Solved = 0;
  constexpr unsigned Trials = 1500;
  for (unsigned Trial = 0; Trial != Trials && !HasFailure(); ++Trial) {
    SCOPED_TRACE(Trial);
    RandomProgram Program(Random, /*Solvable=*/Trial % 3,
                          /*BranchesDefine=*/false);
    bool Expected = all_of(Program.Blocks, [&](const ToyBlock &Block) {
      return all_of(Block.Instrs,
                    [&](const ToyInstr &I) { return Program.canPlace(I); });
    });
    Solution Chosen = Program.solve(switchesFor(Trial, Random));
    ASSERT_EQ(Chosen.Stuck.empty(), Expected);
    ASSERT_FALSE(Chosen.Stuck.GaveUp);
    ASSERT_STREQ(Chosen.Inconsistency, nullptr);
    if (Expected)
      Program.run(Chosen, Random);
    Solved += Expected;
  }
  EXPECT_LT(Solved, Trials * 19 / 20);
}

TEST(Solver, CarriesTheResultsOfBranchesOverEdges) {
  std::mt19937 Random(4);
  unsigned Solved = 0;
  constexpr unsigned Trials = 1000;
  for (unsigned Trial = 0; Trial != Trials && !HasFailure(); ++Trial) {
    SCOPED_TRACE(Trial);
    RandomProgram Program(Random, /*Solvable=*/true, /*BranchesDefine=*/true);
    Solution Chosen = Program.solve(switchesFor(Trial, Random));
    ASSERT_STREQ(Chosen.Inconsistency, nullptr);
    if (Chosen.Stuck.empty())
      Program.run(Chosen, Random);
    Solved += Chosen.Stuck.empty();
  }
  EXPECT_GT(Solved, Trials / 4);
}

} // namespace
