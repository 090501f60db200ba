//===- ToyProgram.h - Code for the solver to allocate -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program on an imaginary machine, which becomes a Problem much as a machine
// function does, and can then be run where the solver has put its values.
//
//===----------------------------------------------------------------------===//

#ifndef R0_UNITTESTS_REGALLOC_TOYPROGRAM_H
#define R0_UNITTESTS_REGALLOC_TOYPROGRAM_H

#include "Solver/Solve.h"
#include <random>

namespace llvm::coloring {

struct ToyOperand {
  enum Kind { Use, Def, Tied, EarlyDef };
  ValueId Value;
  Kind Does;
  Mask Allowed = ~Mask(0);
  bool Foldable = false;
  Location Hint = Undecided;
};

struct ToyInstr {
  /// Each names another value.
  std::vector<ToyOperand> Operands;
  /// Lanes that are overwritten between its reading and its writing.
  Mask Clobbers = 0;
  /// The colours of single lanes that an undefined input of it may take.
  Mask Undefined = 0;
};

struct ToyBlock {
  /// The last is a branch, after which no code can go.
  std::vector<ToyInstr> Instrs;
  std::vector<unsigned> Successors;
  Cost Weight = 1;
};

class ToyProgram {
public:
  /// One bank, with palettes of single lanes, aligned pairs and any triples.
  explicit ToyProgram(unsigned NumLanes);
  ToyProgram(const ToyProgram &) = delete;

  /// The first block has to define each value before anything reads it.
  ValueId addValue(const Palette &Registers);

  /// Makes the problem, and gives it to the allocator's own driver.
  Solution solve(Improvements Enabled = Improvements(), Observers Watch = {});

  /// By brute force: whether an instruction's operands can all be placed.
  bool canPlace(const ToyInstr &Instr) const;

  /// Runs the allocated code along a random path, and fails the test unless
  /// each operand finds the latest version of its value.
  void run(const Solution &Chosen, std::mt19937 &Random) const;

  Palette Singles, Pairs, Triples;
  std::vector<ToyBlock> Blocks;
  Problem P;

private:
  class Machine;

  void addSpans(ValueId Id);
  bool canPlace(const ToyInstr &Instr, unsigned Next, Mask Read, Mask Written,
                Mask Early, bool MayFold) const;

  unsigned NumLanes;
  /// By instruction number. Each block begins with an empty one.
  std::vector<const ToyInstr *> Numbered;
  std::vector<unsigned> FirstInstr;
  /// By span.
  std::vector<const ToyOperand *> OperandOf;
};

} // namespace llvm::coloring

#endif // R0_UNITTESTS_REGALLOC_TOYPROGRAM_H
