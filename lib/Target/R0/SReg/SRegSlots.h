//===- SRegSlots.h - Who holds each slot, and when --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A frame is a rectangle of slots by points of the function. Each SReg takes a
// run of slots over the spans of its lifetime, and no two may overlap.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_SREGSLOTS_H
#define R0_LIB_TARGET_R0_SREG_SREGSLOTS_H

#include "llvm/ADT/ArrayRef.h"
#include <map>
#include <optional>

namespace r0::sreg {

/// The points from Begin up to, but not including, End.
struct Span {
  unsigned Begin, End;
};

class SlotMap {
public:
  /// Gives \p SReg a run of \p Size slots that are free throughout \p Lifetime,
  /// and returns the first. The run is the lowest there is, unless very many
  /// other SRegs lie beneath that.
  unsigned place(unsigned SReg, unsigned Size, llvm::ArrayRef<Span> Lifetime);

  std::optional<unsigned> findHolder(unsigned Slot, unsigned Point) const;

private:
  struct Tenancy {
    unsigned Begin, SReg;
  };
  /// The tenancies of a run of slots that all have the same, by their ends.
  using Band = std::map<unsigned, Tenancy>;
  using Bands = std::map<unsigned, Band>;

  Bands::iterator splitAt(unsigned Slot);

  /// Each reaches up to the next. The last is always empty.
  Bands ByFirstSlot = {{0, {}}};
  unsigned LastPlaced = 0;
};

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_SREGSLOTS_H
