//===- Problem.h - Allocation without instructions --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All that the allocator's decisions depend on. The function is a line of
// slots. Each value's live range is cut into spans: one for each instruction
// that refers to it, and one for each stretch between them. Links join the
// spans along the control flow. To allocate is to give each span a register or
// memory; a link between different locations becomes a copy, a store or a
// reload.
//
//     %a = LOAD ...        span 0   defines
//     CALL f               span 1   allows callee-saved registers only
//     $r1 = COPY %a        span 2   prefers r1
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_PROBLEM_H
#define R0_LIB_REGALLOC_SOLVER_PROBLEM_H

#include "Graph/Cost.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/bit.h"
#include <array>
#include <functional>
#include <vector>

namespace llvm::coloring {

/// A position in the function. Each instruction has four.
using Slot = unsigned;
enum SlotKind : Slot { GapSlot, UseSlot, ClobberSlot, DefSlot, SlotsPerInstr };

/// A set of colours, or of lanes. A lane is a piece of a register bank that is
/// held by one value at a time; most registers are exactly one lane.
using Mask = uint64_t;
constexpr unsigned MaxLanes = 64;
constexpr Mask bit(unsigned Index) { return Mask(1) << Index; }

template <typename Fn> void forEachBit(Mask Bits, Fn Visit) {
  for (; Bits; Bits &= Bits - 1)
    Visit(unsigned(countr_zero(Bits)));
}

/// A colour, or one of the constants below.
using Location = uint8_t;
/// In the value's stack slot or, if it can be rematerialised, nowhere.
constexpr Location Memory = MaxLanes;
/// In a register that is still to be chosen.
constexpr Location Undecided = MaxLanes + 1;
constexpr bool isColor(Location L) { return L < MaxLanes; }

using SpanId = unsigned;
using ValueId = unsigned;
constexpr SpanId NoSpan = ~0u;

/// A store or a reload is an instruction and an access; a copy costs one.
constexpr Cost MemoryOpCost = 2;

/// Registers that compete with each other, and with no others.
struct Bank {
  /// The lanes that the prologue saves only if a value is given one.
  Mask Unsaved = 0;
  /// For each slot, how many lanes fixed registers and calls leave free.
  std::vector<uint8_t> Capacity;
};

/// The registers of one class. Lower colours come earlier in allocation order.
struct Palette {
  unsigned BankId = 0;
  Mask Colors = 0;
  unsigned Width = 1;
  /// Whether colour N is lane N and no more.
  bool Simple = true;
  std::array<Mask, MaxLanes> Lanes{};

  Mask colorsTouching(Mask BusyLanes) const {
    if (Simple)
      return BusyLanes;
    Mask Touching = 0;
    forEachBit(Colors, [&](unsigned C) {
      if (Lanes[C] & BusyLanes)
        Touching |= bit(C);
    });
    return Touching;
  }
};

struct Span {
  /// MemoryCost has to be asked of Problem::FoldCost.
  static constexpr Cost NotYetKnown = -Infinite;

  Slot Begin, End;
  Mask Allowed;
  /// The cost of one instruction at Begin.
  Cost Weight;
  /// The cost of being in memory: nothing between references, and Infinite for
  /// a reference that must have a register.
  Cost MemoryCost = 0;
  ValueId Owner;
  /// If the instruction is a copy, its other side: a span or a fixed colour.
  SpanId Partner = NoSpan;
  Location Hint = Undecided;
  bool IsReference = false;
  /// The instruction changes the value, and so outdates its stack slot.
  bool Defines = false;
  /// Being in memory takes the instruction's only memory operand.
  bool TakesMemoryOperand = false;

  /// The index of an earlier span of the value, if this one loses nothing by
  /// going wherever that one goes. It keeps the cuts small.
  SpanId Follows = NoSpan;

  unsigned instr() const { return Begin / SlotsPerInstr; }
};

/// What code costs in one block.
struct Site {
  Cost Weight;     ///< Of one instruction.
  Cost MemoryCost; ///< Of a store or a reload.
};
using SiteId = unsigned;
/// Where code cannot go, and so costs Infinite.
constexpr SiteId Nowhere = 0;

struct Link {
  /// Indices among the value's own spans.
  unsigned From, To;
  /// Where code goes. All links at one slot take effect at once.
  Slot At;
  SiteId Host;

  bool isFixed() const { return Host == Nowhere; }
};

struct Variable {
  const Palette *Registers;
  SpanId FirstSpan, EndSpan;
  unsigned FirstLink, EndLink;
  /// The cost of computing the value again, in instructions; 0 if it cannot be.
  unsigned RematCost = 0;
  /// The colours that the target likes best, other things being equal.
  Mask Favored = 0;

  unsigned size() const { return EndSpan - FirstSpan; }
  auto spanIds() const { return seq(FirstSpan, EndSpan); }
};

struct Problem {
  unsigned NumSlots = 0;
  /// By instruction: the cost of one more there.
  std::vector<Cost> Weights;
  SmallVector<Site, 0> Sites{{Infinite, Infinite}};
  std::vector<Bank> Banks;
  std::vector<Variable> Values;
  /// Grouped by value, and in slot order within each. Unlike std::vector, these
  /// can grow without a copy.
  SmallVector<Span, 0> Spans;
  SmallVector<Link, 0> Links;

  /// The cost of one instruction in the prologue.
  Cost FrameWeight = 0;
  /// Whether the function has a stack frame whatever is allocated.
  bool HasFrame = false;

  /// The cost of folding memory into a span's instruction; may be Infinite.
  std::function<Cost(SpanId)> FoldCost;

  ArrayRef<Span> spans(const Variable &V) const {
    return ArrayRef(Spans).slice(V.FirstSpan, V.size());
  }
  ArrayRef<Link> links(const Variable &V) const {
    return ArrayRef(Links).slice(V.FirstLink, V.EndLink - V.FirstLink);
  }
  const Palette &palette(SpanId S) const {
    return *Values[Spans[S].Owner].Registers;
  }

  Cost copyCost(const Link &L) const { return Sites[L.Host].Weight; }
  Cost storeCost(const Link &L) const { return Sites[L.Host].MemoryCost; }
  Cost reloadCost(const Variable &V, const Link &L) const {
    return V.RematCost && !L.isFixed() ? V.RematCost * copyCost(L)
                                       : storeCost(L);
  }
  /// The cost of a link, stores aside.
  Cost moveCost(const Variable &V, const Link &L, Location From,
                Location To) const {
    return onlyIf((From != To) & (To != Memory),
                  From == Memory ? reloadCost(V, L) : copyCost(L));
  }

  /// The cost of saving and restoring one callee-saved register.
  Cost saveCost() const { return 2 * MemoryOpCost * FrameWeight; }

  /// The cost of the prologue and the epilogue.
  Cost frameCost(unsigned SavedRegisters, bool HasSpills) const {
    bool MovesStackPointer = HasFrame || SavedRegisters || HasSpills;
    return SavedRegisters * saveCost() + MovesStackPointer * 2 * FrameWeight;
  }
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_PROBLEM_H
