//===- Assignment.h - Where each span is ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The state that the phases hand on: a location for each span, the lanes that
// are busy in each slot, and the total cost. Changes can be tried and undone.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_SOLVER_ASSIGNMENT_H
#define R0_LIB_REGALLOC_SOLVER_ASSIGNMENT_H

#include "Solver/Problem.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm::coloring {

class Assignment {
public:
  /// Starts with every span Undecided.
  Assignment(const Problem &P, FoldPricer PriceFold);

  Location operator[](SpanId S) const { return Where[S]; }
  ArrayRef<Location> locations() const { return Where; }
  ArrayRef<Location> locations(const LiveValue &V) const {
    return ArrayRef(Where).slice(V.FirstSpan, V.size());
  }

  /// \pre No other span holds the lanes of \p L in the slots of \p S.
  /// The value's cost is out of date until it is next placed.
  void set(SpanId S, Location L);

  /// Moves all of a value's spans. \p Total includes its copies.
  void place(ValueId V, ArrayRef<Location> Locations, Cost Total);

  /// The colours that \p S could take without moving another span.
  Mask freeColors(SpanId S) const;

  /// Adds the other spans that keep \p S from taking \p Color.
  void findBlockers(SpanId S, Location Color,
                    SmallVectorImpl<SpanId> &Blockers) const;

  /// The colour that would make the span's copy vanish, if it has one.
  Location wantedColor(SpanId S) const {
    const Span &Self = P.Spans[S];
    return Self.Partner == NoSpan ? Self.Hint
                                  : P.translate(Self.Via, Where[Self.Partner]);
  }

  /// What a reference would cost without a register, were it the only one in
  /// its instruction; may be Infinite.
  Cost foldCost(SpanId Id) {
    const Span &S = P.Spans[Id];
    assert(S.isReference() && "an idle span has no instruction to fold into");
    if (S.Kind == Role::Deletable)
      return -Cost(P.Values[S.Value].RematCost) * S.Weight;
    FoldPrice &Fold = FoldPrices[Id];
    if (!Fold.IsKnown)
      Fold = {true, PriceFold(Id)};
    return Fold.Price ? *Fold.Price * S.Weight : Infinite;
  }

  /// What a reference costs without a register, as the others now stand.
  Cost memoryCost(SpanId Id) {
    const Span &S = P.Spans[Id];
    bool OtherIsFolded =
        S.Kind == Role::Operand && Folded[S.instr()] > (Where[Id] == Memory);
    return OtherIsFolded ? Infinite : foldCost(Id);
  }

  /// What the span's copy costs, if it has one, with the span in \p L.
  Cost copyCost(SpanId S, Location L) const {
    Location Wanted = wantedColor(S);
    bool IsCopy = isColor(Wanted) || Wanted == Unmatched;
    return IsCopy && L != Wanted && isColor(L) ? P.Spans[S].Weight : 0;
  }

  /// What the span's own instruction costs with the span in \p L.
  Cost spanCost(SpanId S, Location L) {
    if (!P.Spans[S].isReference())
      return 0;
    return L == Memory ? memoryCost(S) : copyCost(S, L);
  }

  /// The cost of a value as it was last placed, with its copies as they are.
  Cost valueCost(ValueId V) const;
  Cost totalCost() const;

  /// The callee-saved lanes that nothing uses, and that would cost a save.
  Mask closedLanes(unsigned BankId) const {
    return P.Banks[BankId].Unsaved & ~Banks[BankId].Used;
  }

  /// How often the references that hold a lane run.
  Cost referenceWeight(unsigned BankId, unsigned Lane) const {
    return Banks[BankId].ReferenceWeights[Lane];
  }

  /// Runs \p Change, and undoes it unless it returns true and lowers the total
  /// cost. Attempts may nest.
  bool attempt(function_ref<bool()> Change);

  /// Whether the tables agree with the locations. It is as slow as making them.
  bool isConsistent() const;

  const Problem &P;

private:
  static constexpr unsigned SlotsPerBucket = 64;

  struct BankState {
    std::vector<Mask> Busy;
    /// For each run of slots, the spans in it that have ever had a colour.
    std::vector<SmallVector<SpanId, SlotsPerBucket>> Buckets;
    std::array<unsigned, MaxLanes> Users{};
    std::array<Cost, MaxLanes> ReferenceWeights{};
    Mask Used = 0;
  };

  void account(SpanId S, int Sign);
  void move(SpanId S, Location L);

  FoldPricer PriceFold;
  /// By span: the pricer's answer, once it has been asked.
  struct FoldPrice {
    bool IsKnown = false;
    std::optional<uint8_t> Price;
  };
  std::vector<FoldPrice> FoldPrices;

  std::vector<Location> Where;
  std::vector<bool> InBuckets;
  std::vector<BankState> Banks;
  /// For each instruction, how many spans are folded into it.
  std::vector<uint8_t> Folded;
  /// For each value, the cost of the code that its placement adds.
  std::vector<Cost> AddedCost;
  Cost Sum = 0;
  unsigned SpansOnStack = 0;

  unsigned OpenAttempts = 0;
  std::vector<std::pair<SpanId, Location>> OldLocations;
  std::vector<std::pair<ValueId, Cost>> OldCosts;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_SOLVER_ASSIGNMENT_H
