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
#include "Graph/Mask.h"
#include "Weights.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVector.h"
#include <array>
#include <optional>
#include <vector>

namespace llvm::coloring {

/// A position in the function. Each instruction has four.
using Slot = unsigned;
enum SlotKind : Slot { GapSlot, UseSlot, ClobberSlot, DefSlot, SlotsPerInstr };

/// A colour, or one of the constants below.
using Location = uint8_t;
/// In the value's stack slot or, if it can be rematerialised, nowhere.
constexpr Location Memory = MaxLanes;
/// In a register that is still to be chosen.
constexpr Location Undecided = MaxLanes + 1;
/// What a copy wants when no colour would make it vanish.
constexpr Location Unmatched = MaxLanes + 2;
constexpr bool isColor(Location L) { return L < MaxLanes; }

using SpanId = unsigned;
using ValueId = unsigned;
constexpr SpanId NoSpan = ~0u;

/// For each colour of one value, the colour of another that goes with it, or
/// Unmatched. With parts of tuples, the two differ.
using ColorMap = std::array<Location, MaxLanes>;
/// Counts from 1 in Problem::Maps. Each map is next to its inverse.
using MapId = uint8_t;
constexpr MapId SameColor = 0;
constexpr MapId inverse(MapId Id) {
  return Id == SameColor ? Id : ((Id - 1) ^ 1) + 1;
}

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
  /// The colours that have shorter encodings, unless all are alike.
  Mask Short = 0;
  unsigned Width = 1;
  /// Whether colour N is lane N and no more.
  bool Simple = true;
  std::array<Mask, MaxLanes> Lanes{};

  Mask lanesOf(Mask Some) const {
    if (Simple)
      return Some;
    Mask Covered = 0;
    forEachBit(Some, [&](unsigned C) { Covered |= Lanes[C]; });
    return Covered;
  }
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

/// What a span is for, and so what it means for it to be in memory.
enum class Role : uint8_t {
  /// Between references, where memory costs nothing.
  Idle,
  /// It can be in memory only as its instruction's one memory operand.
  Operand,
  /// An entry of a stack map, any number of which can be in memory.
  MapEntry,
  /// A definition that is deleted if it has no register, because the value is
  /// undefined or is rematerialised where it is needed.
  Deletable
};

struct Span {
  Slot Begin, End;
  Mask Allowed;
  /// The weight of the site at Begin, kept here for the phases' inner loops.
  Cost Weight;
  ValueId Value;
  /// If the instruction is a copy, its other side: a span or a fixed colour.
  SpanId Partner = NoSpan;
  Location Hint = Undecided;
  /// From the partner's colour to the one that makes the copy vanish.
  MapId Via = SameColor;
  Role Kind = Role::Idle;
  /// The instruction changes the value, and so outdates its stack slot.
  bool Defines = false;

  /// The index of an earlier span of the value, if this one loses nothing by
  /// going wherever that one goes. It keeps the cuts small.
  SpanId Follows = NoSpan;

  bool isReference() const { return Kind != Role::Idle; }
  unsigned instr() const { return Begin / SlotsPerInstr; }
};

/// A block, and what code costs there.
struct Site {
  /// It begins where the site before it ends.
  Slot End;
  Cost Weight;     ///< Of one instruction.
  Cost MemoryCost; ///< Of a store or a reload.
};
using SiteId = unsigned;
/// Where code cannot go, and so costs Infinite.
constexpr SiteId Nowhere = 0;

/// The value flows from one of its spans into another. No code can go on a link
/// that is fixed, so the value can only stay put or be dropped from its
/// register.
struct Link {
  /// Indices among the value's own spans.
  unsigned From, To;
  /// Where code goes. All links at one slot take effect at once.
  Slot At;
  SiteId Host;

  bool isFixed() const { return Host == Nowhere; }
};

/// A virtual register: what is given a place.
struct LiveValue {
  const Palette *Registers;
  SpanId FirstSpan, EndSpan;
  unsigned FirstLink, EndLink;
  /// The cost of computing the value again, in instructions; 0 if it cannot be.
  unsigned RematCost = 0;
  /// The colours that the target likes best, other things being equal.
  Mask Favored = 0;
  /// A callee-saved register in which it arrives. It is never changed, so it
  /// costs no save there.
  Location Home = Undecided;

  unsigned size() const { return EndSpan - FirstSpan; }
  auto spanIds() const { return seq(FirstSpan, EndSpan); }
};

/// An operand whose value does not matter. It may share a register with any
/// other, except with a result that is written before the operands are read.
struct UndefinedInput {
  const Palette *Registers;
  Mask Allowed;
  unsigned Instr;
  SmallVector<SpanId, 2> EarlyClobbers;
};

/// Two references whose code is shorter if their colours go together. Unlike a
/// copy, it is no part of an assignment's cost.
struct Accord {
  SpanId First, Second;
  /// From the first one's colour to the second's.
  MapId Via;
  Cost Saving;
};

/// Says what it adds to a reference's instruction to reach memory itself, in
/// instructions and accesses, or nothing if it cannot. Asking may be slow.
using FoldPricer = function_ref<std::optional<unsigned>(SpanId)>;

struct Problem {
  /// Nowhere, and then the blocks in layout order.
  SmallVector<Site, 0> Sites{{0, Infinite, Infinite}};
  std::vector<Bank> Banks;
  std::vector<LiveValue> Values;
  /// Grouped by value, and in slot order within each. Unlike std::vector, these
  /// can grow without a copy.
  SmallVector<Span, 0> Spans;
  SmallVector<Link, 0> Links;
  std::vector<UndefinedInput> UndefinedInputs;
  std::vector<ColorMap> Maps;

  std::vector<Accord> Accords;
  /// What references save in a short register.
  std::vector<std::pair<SpanId, Cost>> ShortSavings;
  /// What a value saves in a favoured one.
  Cost FavoredSaving = 0;

  /// The cost of saving and restoring one callee-saved register.
  Cost SaveCost = 0;
  /// The cost of moving the stack pointer there and back, which spills need.
  Cost SetUpCost = 0;
  /// Whether saves need that too, and whether the function does anyway.
  bool SavesNeedSetUp = true, IsSetUp = false;

  Slot numSlots() const { return Sites.back().End; }
  ArrayRef<Span> spans(const LiveValue &V) const {
    return ArrayRef(Spans).slice(V.FirstSpan, V.size());
  }
  ArrayRef<Link> links(const LiveValue &V) const {
    return ArrayRef(Links).slice(V.FirstLink, V.EndLink - V.FirstLink);
  }
  const Palette &palette(SpanId S) const {
    return *Values[Spans[S].Value].Registers;
  }
  Location translate(MapId Via, Location L) const {
    return Via == SameColor || !isColor(L) ? L : Maps[Via - 1][L];
  }
  /// Returns the name of \p Map, which is one to one. There are only so many.
  std::optional<MapId> addMap(const ColorMap &Map);

  Cost copyCost(const Link &L) const { return Sites[L.Host].Weight; }
  Cost storeCost(const Link &L) const { return Sites[L.Host].MemoryCost; }
  Cost reloadCost(const LiveValue &V, const Link &L) const {
    return V.RematCost && !L.isFixed() ? V.RematCost * copyCost(L)
                                       : storeCost(L);
  }
  /// The cost of a link, stores aside.
  Cost moveCost(const LiveValue &V, const Link &L, Location From,
                Location To) const {
    if (From == To || To == Memory)
      return 0;
    return From == Memory ? reloadCost(V, L) : copyCost(L);
  }

  /// The cost of the prologue and the epilogue.
  Cost frameCost(unsigned SavedRegisters, bool HasSpills) const {
    bool SetsUp = IsSetUp || HasSpills || (SavedRegisters && SavesNeedSetUp);
    return SavedRegisters * SaveCost + SetsUp * SetUpCost;
  }
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_PROBLEM_H
