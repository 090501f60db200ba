//===- SRegSlots.cpp - Who holds each slot, and when ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SRegSlots.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace r0::sreg;

/// First fit is quadratic where all are live together. After stepping over this
/// many SRegs, a search skips ahead to where the one before it ended.
static constexpr unsigned MaxStepsFromBottom = 64;

SlotMap::Bands::iterator SlotMap::splitAt(unsigned Slot) {
  const Band &Whole = std::prev(ByFirstSlot.upper_bound(Slot))->second;
  return ByFirstSlot.try_emplace(Slot, Whole).first;
}

unsigned SlotMap::place(unsigned SReg, unsigned Size, ArrayRef<Span> Lifetime) {
  auto IsTaken = [&](const Band &Tenancies) {
    return any_of(Lifetime, [&](Span Wanted) {
      auto Next = Tenancies.upper_bound(Wanted.Begin);
      return Next != Tenancies.end() && Next->second.Begin < Wanted.End;
    });
  };

  unsigned Slot = 0, Steps = 0;
  for (auto At = ByFirstSlot.begin();
       At != ByFirstSlot.end() && At->first < Slot + Size;) {
    if (!IsTaken(At++->second))
      continue;
    if (++Steps == MaxStepsFromBottom && At->first < LastPlaced)
      At = ByFirstSlot.find(LastPlaced);
    Slot = At->first;
  }

  auto First = splitAt(Slot), Last = splitAt(Slot + Size);
  for (Band &Tenancies : make_second_range(make_range(First, Last)))
    for (Span Held : Lifetime)
      Tenancies[Held.End] = {Held.Begin, SReg};
  return LastPlaced = Slot;
}

std::optional<unsigned> SlotMap::findHolder(unsigned Slot,
                                            unsigned Point) const {
  const Band &Tenancies = std::prev(ByFirstSlot.upper_bound(Slot))->second;
  auto Next = Tenancies.upper_bound(Point);
  if (Next == Tenancies.end() || Next->second.Begin > Point)
    return std::nullopt;
  return Next->second.SReg;
}
